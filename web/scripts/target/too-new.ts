// Each line is too new for some browser of the target.
/(?<=a)b/.test("");
/[\w--a]/v.test("");
new RegExp(`(?<!${1})b`);
Object.groupBy([], String);
Promise.withResolvers();
new Set().union(new Set());
new Map().keys().map(String);
"".isWellFormed();
URL.canParse("");
AbortSignal.any([]);
document.body.checkVisibility();
document.querySelector("div")?.showPopover();
requestIdleCallback(String);
new Intl.Segmenter();
new CompressionStream("gzip");
