export const CAMPAIGNS = "/api/campaigns";

export interface Named {
  id: string;
  name: string;
}

export interface DialogProps {
  campaign: Named;
  onChange: () => void;
  onClose: () => void;
}

export function pathOf({ id }: { id: string }, route = ""): string {
  return `${CAMPAIGNS}/${encodeURIComponent(id)}${route}`;
}
