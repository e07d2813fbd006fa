"""A page is observed once it has rendered, and on the virtual clock it gets its frames."""

import pytest

from uijax.environments import ActionType as A

both_clocks = pytest.mark.parametrize("virtual_time", [True, False])
PAGE = """<style>@keyframes grow { from { width: 0 } }</style>
    <button id=go>Go</button><p id=out>waiting</p><div id=box style="height: 20px; width: 20px"></div>
    <div style="height: 9000px"></div><p id=end>End</p>
    <script>const done = () => out.textContent = 'done'; go.onclick = async () => { %s }</script>"""
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30"/>'

NEEDS_FRAMES = {
    "an intersection": """new IntersectionObserver((seen) => seen.at(-1).isIntersecting && done())
        .observe(end); setTimeout(() => end.scrollIntoView(), 300)""",
    "a resize": """new ResizeObserver(() => box.offsetWidth > 50 && done()).observe(box);
        setTimeout(() => box.style.width = '90px', 300)""",
    "observers and frames in turn": """let n = 20; new ResizeObserver(() => n < 25
        ? requestAnimationFrame(() => box.style.width = `${++n}px`) : done()).observe(box)""",
    "a scroll": "onscroll = () => requestAnimationFrame(done); scrollTo(0, 50)",
    "a lazy image": """end.innerHTML = '<img loading=lazy src=a.svg>';
        end.firstChild.onload = done; end.scrollIntoView()""",
    "an animation's start": "box.onanimationstart = done; box.style.animation = 'grow 5s'",
    "a script's animation": "box.animate({ opacity: 0 }, 300).onfinish = done",
    "a transition in a shadow root": """const root = box.attachShadow({ mode: 'closed' });
        root.innerHTML = '<p style="transition: opacity 0.6s">Text'; const began = Date.now();
        root.firstChild.ontransitionend = () => out.textContent =
            out.textContent === 'waiting' && Date.now() - began >= 600 ? 'done' : 'wrong';
        root.firstChild.offsetWidth; root.firstChild.style.opacity = 0""",
    "idle time": "requestIdleCallback((idle) => { while (idle.timeRemaining() > 1) done() })",
    "a view transition": """const change = document.startViewTransition(() => box.hidden = true);
        await change.ready; await change.finished; box.hidden && done()""",
    "a dialog's closing": """box.innerHTML = '<dialog>Text</dialog>'; const dialog = box.firstChild;
        dialog.onclose = done; dialog.showModal(); dialog.close()""",
}

RENDERS_LATE = {
    "modules": "(await import('./route.js')).render(done)",
    "a module after a timer": "setTimeout(async () => (await import('./route.js')).render(done), 50)",
    "a script and a style sheet": """
        const add = (tag, members) => new Promise((onload) =>
            document.head.append(Object.assign(document.createElement(tag), members, { onload })));
        await add('link', { rel: 'stylesheet', href: 'a.css' }); await add('script', { src: 'a.js' });
        setTimeout(done)""",
    "a database": """const ask = (request) => new Promise((resolve) => request.onsuccess = resolve);
        const opening = indexedDB.open('a'); opening.onupgradeneeded = () =>
            opening.result.createObjectStore('s'); await ask(opening);
        for (let i = 0; i < 20; i++)
            await ask(opening.result.transaction('s', 'readwrite').objectStore('s').put(i, i));
        done()""",
    "frames in a row": "for (let i = 0; i < 25; i++) await new Promise(requestAnimationFrame); done()",
    "timers and messages in turn": """const { port1, port2 } = new MessageChannel(); let n = 0;
        port1.onmessage = () => ++n < 7 ? setTimeout(() => port2.postMessage(0), 10) : done();
        port2.postMessage(0)""",
}


@pytest.fixture(autouse=True)
def parts(tmp_path):
    (tmp_path / "a.svg").write_text(PICTURE)
    (tmp_path / "a.css").write_text("p { color: red }")
    (tmp_path / "a.js").write_text("window.isThere = true")
    (tmp_path / "route.js").write_text("export const { render } = await import('./view.js')")
    (tmp_path / "view.js").write_text("export const render = (done) => setTimeout(done, 20)")


def after_go(page):
    assert page.find(id="out").text == "waiting"
    page.do(A.CLICK_ON, ref=page.find(id="go").ref)
    return page.find(id="out").text


@pytest.mark.parametrize("name", NEEDS_FRAMES)
def test_what_waits_for_a_frame_happens_on_the_virtual_clock(show, name):
    assert after_go(show(PAGE % NEEDS_FRAMES[name])) == "done"


@pytest.mark.parametrize("virtual_time", [True, pytest.param(False, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", RENDERS_LATE)
def test_a_page_is_not_observed_before_it_has_rendered(show, name, virtual_time):
    html = PAGE % RENDERS_LATE[name]
    options = {"virtual_time": virtual_time, "max_wait_ms": 9000}
    assert after_go(show(html, **options)) == "done"
    assert show(f"{html}<script>go.onclick()</script>", **options).find(id="out").text == "done"


@both_clocks
def test_a_page_that_is_blank_at_first_is_waited_for(show, virtual_time):
    html = "<body><script>setTimeout(() => document.body.innerHTML = '<p>Here', 1200)</script>"
    assert show(html, virtual_time=virtual_time, max_wait_ms=9000).all(text="Here")


def test_frames_fall_at_the_same_times_with_pixels_and_without(show, env):
    html = """<button id=go>Go</button><p id=out></p><div id=box style="height: 9px"></div>
        <div style="height: 3000px"></div><p id=end>End</p><script>
        const log = (what) => out.textContent += ` ${what}@${performance.now()}`;
        new ResizeObserver(() => log('size')).observe(box);
        new IntersectionObserver(() => import('./route.js').then(() => log('seen'))).observe(end);
        setInterval(() => box.style.width = `${Math.random() * 99}px`, 450)</script>"""

    def play(*env):
        page = show(html, *env)
        for name in ("end", "go", "end"):
            page.do(A.CLICK_ON, ref=page.find(id=name).ref)
        return page.find(id="out").text.split()

    first = play()
    assert first[:4] == ["size@0", "seen@0", "size@450", "size@900"] and "seen@3000" in first
    assert first == play() == play(env) and not env.failures
