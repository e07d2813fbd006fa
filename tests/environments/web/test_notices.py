"""A step keeps the text of the toasts and alerts that it brought up."""

import pytest

from uijax.environments import ActionType as A

clocks = pytest.mark.parametrize(
    "virtual_time", [True, pytest.param(False, marks=pytest.mark.slow)]
)
PAGE = """<style>.up { position: fixed; top: 40px } @keyframes blink { 20%%, 80%% { opacity: 1 } }
    @keyframes drain { to { width: 0 } } #old:not(.on) { display: none }</style>
    <button id=go>Go</button><p id=live role=status>Ready</p><div id=box></div>
    <div id=old class=up>It was saved</div><iframe id=inner height=50></iframe><script>
    const add = (html, ms, parent = document.body) => {
        const node = Object.assign(document.createElement('div'), { innerHTML: html });
        parent.append(node); if (ms) setTimeout(() => node.remove(), ms) };
    const TOAST = '<p style="position: fixed; top: 0">It was <b>saved</b><button>x</button></p>';
    go.onclick = async () => { %s }</script>"""
TOASTS = {
    "a live region": "live.textContent = 'It was saved'; setTimeout(() => live.textContent = '', 300)",
    "an alert that stays": "add('<p role=alert>It was saved</p>')",
    "no ARIA": "add(TOAST, 350)",
    "plain text": "add('It was saved', 800, box)",
    "an animation": "add('<p class=up style=\"opacity: 0; animation: blink 0.8s\">It was saved</p>')",
    "a class": "old.classList.add('on'); setTimeout(() => old.classList.remove('on'), 350)",
    "a shadow root": "add(TOAST, 350, box.shadowRoot ?? box.attachShadow({ mode: 'open' }))",
    "a frame": "add(TOAST, 350, inner.contentDocument.body)",
    "after a request": "add('<p role=status>Saving…</p>', 50); await fetch('?'); add(TOAST, 350)",
    "before a navigation": "add(TOAST); location.search = Math.random()",
    "after a navigation has begun": "location.search = Math.random(); add(TOAST)",
}


def click(page):
    return page.do(A.CLICK_ON, ref=page.find(id="go").ref).observation.notices


@clocks
@pytest.mark.parametrize("name", TOASTS)
def test_a_toasts_text_is_kept_in_its_step_and_no_other(show, name, virtual_time):
    page = show(PAGE % TOASTS[name], virtual_time=virtual_time)
    assert page.observation.notices == ()
    assert click(page) == ("It was saved",)
    assert page.do().observation.notices == () and page.js("sessionStorage.length") == 0
    if virtual_time:
        assert click(page) == ("It was saved",)


def test_spinners_clocks_and_new_views_are_no_notices(show):
    script = """add('<p role=status class=up>Loading…</p>', 500); add('<p class=up>37%</p>', 500);
        add('<ul class=up role=menu><li>Open<li>Close</ul>'); add('A new row', 0, box)"""
    ticking = """<script>let n = 0; setInterval(() =>
        live.textContent = `Updated ${++n} seconds ago`, 500)</script>"""
    page = show(PAGE % script + ticking)
    assert click(page) == () == page.do().observation.notices


@pytest.mark.parametrize("tag", ["header", "div"])
def test_the_title_that_a_fixed_bar_gains_is_no_notice(show, tag):
    bar = f"""<{tag} style="position: fixed; left: 0; right: 0; bottom: 0"><button>Menu</button>
        <span id=heading></span></{tag}>"""
    assert click(show(PAGE % "heading.innerHTML = '<span>All invoices</span>'" + bar)) == ()


def test_a_dialog_without_a_role_is_no_notice(show):
    layer = '<div id=layer style="position: fixed; inset: 0" hidden></div>'
    opens = "layer.hidden = false; layer.innerHTML = '<h3>Your visit</h3><p>It starts at nine</p>'"
    assert click(show(PAGE % opens + layer)) == ()


def test_notices_are_bounded(show):
    script = "for (const c of 'abcdefghijklmno') add(`<p role=alert>${c.repeat(900)}</p>`)"
    assert click(show(PAGE % script)) == tuple(letter * 500 for letter in "fghijklmno")


def test_a_step_does_not_sit_out_a_toasts_countdown(show):
    bar = '<div style="height: 4px; width: 50px; animation: drain 6s"></div>'
    script = f"add('<div class=up>Taken{bar}</div>', 6000)"
    page = show(PAGE % script, virtual_time=False, max_wait_ms=9000)
    assert click(page) == ("Taken",) and page.all(text="Taken")


def test_a_toast_that_comes_while_an_action_is_under_way_is_kept(show):
    player = show(
        """<div id="list" role="combobox" aria-haspopup="listbox" aria-controls="options">Pick</div>
        <div id="options"></div><script>
          list.onclick = () => {
            const toast = '<p role="alert" style="position: fixed; bottom: 0">Prices changed</p>';
            document.body.insertAdjacentHTML('beforeend', toast);
            setTimeout(() => document.querySelector('[role=alert]').remove(), 600);
            options.innerHTML = '<p role="option" onclick="list.innerText = this.innerText">Tea';
          };
        </script>"""
    )
    step = player.do(A.SELECT, ref=player.find(id="list").ref, text="Tea")
    assert step.observation.notices == ("Prices changed",) and not step.observation.error
