"""What a person sees and plain markup does not say: hover, listeners, icons and headers."""

import pytest

from tests.helpers import A
from uijax import text
from uijax.benchmark import accessibility
from uijax.environments import WebTask
from uijax.environments.types import BASIC_MEMBERS

# In each, ROW is the class of a row and TOOL that of its button's wrapper.
REVEALING = {
    "display": ".TOOL {display: none} .ROW:hover .TOOL {display: inline}",
    "visibility": ".TOOL {visibility: hidden} .ROW:hover > .TOOL {visibility: visible}",
    "opacity": ".TOOL {opacity: 0; pointer-events: none} .ROW:hover .TOOL {opacity: 1; pointer-events: auto}",
    "nested": ".ROW { .TOOL {display: none} &:hover { .TOOL {display: inline} } }",
    "utility": "@layer u { .TOOL { display: none; &:is(:where(.ROW):hover *) { @media (hover: hover) { display: inline } } } }",
    "negated": ".ROW:not(:hover):not(:focus-within) .TOOL {display: none}",
    "overruled": ".TOOL {display: none} .ROW .TOOL {display: inline} .ROW:not(:hover) .TOOL {display: none}",
    "either": ".TOOL {display: none} .ROW:is(:hover, .open) .TOOL {display: inline}",
    "away": ".TOOL {position: relative; left: -9999em} .ROW:hover .TOOL {position: static}",
    "folded": ".TOOL {display: inline-block; width: 0; overflow: hidden} .ROW:hover .TOOL {width: auto}",
}
NEVER_REVEALING = {
    "other": ".TOOL {display: none} .elsewhere:hover .TOOL {display: inline}",
    "print": ".TOOL {display: none} @media print { .ROW:hover .TOOL {display: inline} }",
    "forced": ".TOOL {display: none !important} .ROW:hover .TOOL {display: inline}",
    "twice": ".TOOL {visibility: hidden} .ROW:not(:hover) .TOOL {visibility: hidden !important}",
    "faded": ".TOOL {display: none; opacity: 0} .ROW:hover .TOOL {opacity: 1}",
}


def rows_with(rules):
    return "".join(
        f"<style>{css.replace('ROW', f'{name}-row').replace('TOOL', f'{name}-tool')}</style>"
        f"<div class={name}-row id={name}-row>{name} <span class={name}-tool><b>Tip</b>"
        f"<button id={name}>Drop <span>it</span></button></span></div>"
        for name, css in rules.items()
    )


def test_controls_that_wait_for_the_pointer_are_listed_without_their_tooltips(show):
    page = show(rows_with(REVEALING | NEVER_REVEALING))
    buttons = page.all(tag="button")
    assert [e.id for e in buttons] == list(REVEALING)
    for e in buttons:
        row = page.find(id=f"{e.id}-row")
        assert (e.on_hover, e.in_view, e.covered, row.on_hover) == (True, True, False, False), e.id
        assert (e.role, e.accessible_name) == ("button", "Drop it")
        assert row.top <= e.center[1] <= row.top + row.height and e.left >= 0
    tree = text.accessibility_tree(page.observation)
    assert tree.count("button 'Drop it', shown on hover") == len(REVEALING) and "Tip" not in tree

    page.do(A.HOVER, ref=page.find(id="display-row").ref)
    shown = page.find(id="display")
    assert shown.ref == buttons[0].ref and not shown.on_hover and shown.width < buttons[0].width


def test_veils_in_shadow_roots_frames_siblings_and_menus(show):
    page = show("""<style>.md\\:hover\\:x, li ul {display: none} .peer:hover ~ .md\\:hover\\:x, li:hover > ul {display: block}</style>
        <div><p class=peer id=peer>Card</p><a id=sibling href=# class=md:hover:x>Edit</a></div>
        <ul><li>File<ul><li><a id=item href=#>Export</a><ul><li><a id=deep href=#>PDF</a></ul>
        <li><label>Keep <input id=tick type=checkbox></label><li><i id=heard>Undo</i></ul></ul>
        <iframe srcdoc="<style>a {display: none} p:hover a {display: inline}</style><p>Row <a id=framed href=#>Go</a>"></iframe>
        <div id=host></div><script>
        heard.addEventListener('click', () => {});
        const root = host.attachShadow({mode: 'closed'}), sheet = new CSSStyleSheet();
        root.innerHTML = 'Chip <button id=shadowed>Remove</button>';
        sheet.replaceSync('button {display: none}');
        root.adoptedStyleSheets = [sheet];
        window.grow = () => sheet.insertRule(':host(:hover) button {display: inline}', 1)</script>""")
    assert not page.all(id="shadowed")
    page.js("grow()")
    page.do()
    assert {e.id: e.accessible_name or e.text for e in page.all(on_hover=True)} == {
        "sibling": "Edit",
        "item": "Export",
        "tick": "Keep",
        "heard": "Undo",
        "framed": "Go",
        "shadowed": "Remove",
    }
    assert page.find(id="sibling").top == page.find(id="peer").top


def test_listeners_make_controls_and_delegating_makes_none(show):
    page = show("""<div id=down>a</div><div id=twice ondblclick=0>a</div><div id=removed>a</div>
        <ul id=list><li id=first class=item>a<li id=second class=item>b<li id=title>c</ul>
        <div id=card>a <b id=star class=star>b</b></div><div id=line>a <i id=skipped>b</i> <i>c</i></div>
        <div id=menu class=menu>a</div><p id=action data-action=x>a</p>
        <div id=root><p id=prop>a</p><p id=plain>b</p></div><p id=chosen class=chosen>a</p>
        <main id=app style="position: absolute; inset: 0; z-index: -1"><p><p><p><p><p><p><p><p><p><p></main>
        <script>
        const nothing = () => {};
        for (const each of [down, removed, root, app]) each.addEventListener('pointerdown', nothing);
        removed.removeEventListener('pointerdown', nothing);
        list.addEventListener('click', (e) => { if (!e.target.matches('.item')) return; });
        card.addEventListener('click', (e) => { if (e.target.closest('.star')) nothing(); });
        line.addEventListener('click', (e) => { if (e.target.closest('i')) return; nothing(); });
        document.addEventListener('click', (e) => { if (!e.target.closest('.menu')) nothing(); });
        window.addEventListener('click', (e) => { const el = e.target.closest("[data-action]"); });
        // What React and jQuery leave on the nodes that they manage.
        root.__reactContainer$x = {};
        prop.__reactProps$x = {onMouseDown: nothing};
        plain.__reactProps$x = {onClick: undefined};
        document.jQuery123 = {events: {click: [{selector: '.chosen'}, {selector: 'p:first'}]}};
        </script>""")
    wanted = "down twice first second card star line action prop chosen"
    assert [e.id for e in page.all(clickable=True)] == wanted.split()


ICONS = {
    '<button ID><i class="fa-solid fa-fw fa-trash-can fa-2x" aria-hidden=true></i></button>': "trash can",
    '<button ID><i class="glyph bi bi-pencil-fill"></i></button>': "pencil",
    '<a ID href=# class="btn icon-button"><span class="icon icon-left icon-edit"></span></a>': "edit",
    '<button ID><svg aria-hidden=true data-testid="DeleteOutlinedIcon"></svg></button>': "delete",
    '<button ID><svg class="lucide lucide-trash-2"></svg></button>': "trash",
    '<button ID><svg><use href="#icon-arrow-left"/></svg></button>': "arrow left",
    "<button ID><svg aria-hidden=true><title>Print it</title></svg></button>": "Print it",
    '<button ID><span data-icon="mdi:content-copy"></span></button>': "content copy",
    "<button ID><span class=material-icons aria-hidden=true>more_vert</span></button>": "more vert",
    '<a ID href=#><img alt="" src="img/ic_share_24px.a1b2.png?v=2"></a>': "share",
    '<button ID data-tooltip="Archive"><i class="fa fa-box"></i></button>': "Archive",
    '<i ID class="fa fa-star" aria-hidden=true onclick=0></i>': "star",
    "<p role=button>Tag <svg ID aria-hidden=true data-testid=CancelIcon onclick=0></svg></p>": "cancel",
    '<span ID onclick=0><i class="mdi mdi-close"></i></span>': "close",
    '<button ID aria-label="Remove Bo"><i class="fa fa-trash"></i></button>': "Remove Bo",
    '<button ID><i class="fa fa-trash"></i> Bin</button>': "Bin",
    '<span ID onclick=0><i class="fa fa-trash"></i> Bin</span>': "",
    '<i ID class="fa fa-trash"></i>': "",
    '<button ID class="btn btn-icon css-1x2y"><svg></svg></button>': "",
}


def test_a_control_without_a_name_takes_its_icons(show, described, tmp_path):
    style = "<style>i, span, svg, img {display: inline-block; min-width: 9px; height: 9px} svg {width: 9px} .glyph::before {content: '\\f4ca'}</style>"
    page = show(style + "".join(html.replace("ID", f"id=i{i}") for i, html in enumerate(ICONS)))
    assert {html: page.find(id=f"i{i}").accessible_name for i, html in enumerate(ICONS)} == ICONS
    assert "generic 'star', clickable" in text.accessibility_tree(page.observation)
    pairs = list(accessibility.compare(described, WebTask(str(tmp_path / "page.html"), "")))
    assert pairs and [pair.ours for pair in pairs] == [pair.chromium for pair in pairs]


def test_test_ids_need_no_setting_and_other_rows_stay_short(show, env):
    page = show("<button data-testid=save-3>Save</button><p data-cy=total>3</p><b>x</b>", env)
    assert [e.test_id for e in page.observation.elements] == ["", "save-3", "total", ""]
    assert 'data-testid="total"' in text.pruned_html(page.observation)
    reply = page.js("__uijax.observe({nextRef: 1}).split('\\n')[1]")
    assert page.js(f"{reply}.at(-1).length") == BASIC_MEMBERS + 3


# The cell `x` is always Bo's age.
TABLES = {
    "thead": "<table><thead><tr><td>Name<td>Town<td>Age<tbody><tr><td>Bo<td><td id=x>7</table>",
    "first row": "<table><tr><td><th>Age<tr><th>Bo<td id=x>7</table>",
    "hidden column": "<table><tr><th>Name<th hidden>Id<th>Age<tr><td>Bo<td hidden>1<td id=x>7</table>",
    "spans": "<table><tr><th colspan=4>People<tr><th>Name<th colspan=2>Home<th>Age"
    "<tr><th rowspan=2>Bo<td>a<td>b<td>6<tr><td colspan=2>c<td id=x>7</table>",
    "headers": "<table><tr><th id=a>Age<th>Other<tr><th id=b>Bo<td id=x headers='a b'>7</table>",
    "two tables": "<div><div><table><tr><th>Name<th>Age <select><option>All</select></table></div>"
    "<div><table><tr><td>Bo<td id=x>7</table></div></div>",
    "grid": "<div role=grid><div role=row><b role=columnheader>Name</b><b role=columnheader>Town</b>"
    "<b role=columnheader>Age</b></div><div role=row><b role=rowheader>Bo</b>"
    "<b role=gridcell aria-colindex=3 id=x>7</b></div></div>",
    "nested": "<table><tr><th>Outer<tr><td><table><tr><th>Name<th>Age<tr><td>Bo<td id=x>7</table></table>",
}


@pytest.fixture
def all_tables(show):
    return show(
        "".join(
            f"<section>{html.replace('id=x', f'id=x{i}')}</section>"
            for i, html in enumerate(TABLES.values())
        )
    )


def test_a_cell_has_the_headers_of_its_row_and_column(all_tables):
    cells = {name: all_tables.find(id=f"x{i}") for i, name in enumerate(TABLES)}
    found = {name: (cell.row_header, cell.column_header) for name, cell in cells.items()}
    assert found == dict.fromkeys(TABLES, ("Bo", "Age"))
    # The text names a column only where counting the cells would not find it.
    tree = text.accessibility_tree(all_tables.observation)
    said = {name for name, e in cells.items() if f"[{e.ref}] {e.role} '7', column='Age'" in tree}
    assert said == {"spans", "headers", "two tables", "grid"}
    assert "cell 'c', row='Bo', column='Home'" in tree


def test_empty_cells_are_kept_and_nameless_boxes_are_placed(show, env, described):
    html = """<style>td, th {padding: 0}</style><table><tr><th></th><th></th><th>Q1<th>Sums
        <tr><th>Bo<td></td><td><input></td><td>9</table><table><tr><td id=layout>a<td>b</table>"""
    for each in (env, described):
        page = show(html, each)
        assert [e.text for e in page.all(tag="td")] == ["", "", "9", "a", "b"]
        assert (page.find(id="layout").row_header, page.find(id="layout").column_header) == ("", "")
        tree = text.accessibility_tree(page.observation)
        assert f"[{page.find(tag='td').ref}] cell ''" in tree
        assert "row='Bo', column='Q1'" in tree and tree.count("column=") == 1


def test_a_table_over_the_budget_keeps_its_header_and_shifts_no_column(show):
    rows = "".join(f"<tr><td>{'long ' * 12}{i}<td><td><a href=#>go</a>" for i in range(60))
    page = show(f"<table><tr><th>Name<th>Town<th>Link{rows}</table>")
    page.do(A.SCROLL_TO, ref=page.all(tag="tr")[40].ref)
    tree = text.accessibility_tree(page.observation, 1500)
    header, *kept = tree.split("] row ''")[1:]
    assert header.count("columnheader") == 3 and kept
    for row in kept:
        assert "cell 'go'" not in row or ("cell 'long" in row and "cell ''" in row)


def test_a_row_that_answers_the_pointer_gets_a_line_of_its_own(show):
    player = show('<div onmouseenter="this.append(1)">Row</div>')
    assert "generic, hoverable" in text.accessibility_tree(player.observation)
