"""Pointing at the board."""


def frame(screen):
    """The open dialog's, if it has one."""
    return screen.page.locator(".board-frame:visible").last


def token(screen, creature):
    return frame(screen).locator(f'[data-token="{creature}"]')


def point_of(screen, square):
    """The middle of a square, on the page."""
    screen.page.wait_for_function("() => [...document.querySelectorAll('.board-tokens')].at(-1)?.offsetTop")
    return frame(screen).evaluate(
        """(frame, [x, y]) => {
            const layer = frame.querySelector(".board-tokens"), {left, top} = layer.getBoundingClientRect();
            const side = parseFloat(layer.style.getPropertyValue("--square"));
            return [left + (x + 0.5) * side, top + (y + 0.5) * side];
        }""",
        list(square),
    )


def tap(screen, square, **options):
    x, y = point_of(screen, square)
    box = frame(screen).bounding_box()
    screen.click(frame(screen), position={"x": x - box["x"], "y": y - box["y"]}, **options)


def drag(screen, *squares):
    """It counts as a click."""
    mouse, (first, *rest) = screen.page.mouse, [point_of(screen, square) for square in squares]
    frame(screen).hover()  # It waits until the guard against double taps has lifted.
    screen.page.wait_for_selector("html:not(.tapped)")
    mouse.move(*first)
    mouse.down()
    for point in rest:
        mouse.move(*point, steps=2)
    mouse.up()
    screen.clicks += 1
    screen.settle()


def words(screen):
    return screen.page.locator(".board-words:visible").last


def places(campaign):
    return {each["id"]: each["place"] and tuple(each["place"]) for each in campaign.view()["board"]["tokens"]}
