"""Editors, split and masked boxes, sliders, searchable lists and labels, on small pages."""

import pytest

from tests.environments.web.test_operating import on
from tests.helpers import A
from uijax.environments.runtime import masks
from uijax.environments.safety import values

CLOCKS = pytest.mark.parametrize(
    "virtual_time", [True, pytest.param(False, marks=pytest.mark.slow)], ids=["virtual", "real"]
)
CODE = 'if (a) {\n\tgo(["x"\n\n  }'

# Its text lives in `doc`, and its hidden box is emptied after each input, as real editors do it.
MODEL_EDITOR = """<div id=x style="position: relative; height: 80px; overflow: hidden">
  <div style="width: 3px; height: 0; overflow: hidden"><textarea id=box></textarea></div>
  <pre id=drawn style="margin: 0">old</pre></div><script>
  doc = 'old'; let isAll = false;
  const put = (text) => {
    doc = (isAll ? '' : doc) + text; isAll = false;
    requestAnimationFrame(() => drawn.textContent = doc.slice(-9) || ' ');
  };
  x.onmousedown = (e) => { e.preventDefault(); box.focus() };
  box.onkeydown = (e) => {
    if (e.key === 'ArrowRight') isAll = false;
    else if (e.key === 'Backspace') put('');
    else if (e.key === 'a' && (e.ctrlKey || e.metaKey)) isAll = true;
  };
  box.oninput = () => { put(box.value.replace(/[(]/g, '()')); box.value = '' };
  box.onpaste = (e) => { e.preventDefault(); put(filter(e.clipboardData.getData('text/plain'))) };
  box.oncopy = (e) => { e.preventDefault(); e.clipboardData.setData('text/plain', isAll ? doc : '') };
  filter = (text) => text</script>"""


@CLOCKS
def test_a_code_editor_gets_exactly_the_text(show, virtual_time):
    page = show(MODEL_EDITOR, virtual_time=virtual_time)
    for name, text in (("x", CODE), ("drawn", "f(\n"), ("x", "")):
        assert not on(page, A.FILL, name, text=text) and page.js("doc") == text
    page.js("void (filter = () => 'locked')")
    assert "holds “f()”" in on(page, A.FILL, text="f(")


def test_a_plain_box_that_closes_brackets_and_an_edit_context_get_exactly_the_text(show):
    page = show("""<textarea id=x>old</textarea><div id=context style="height: 40px">old</div>
      <script>x.onkeydown = (e) => {
        if (e.key === '[') x.setRangeText(']', x.selectionEnd, x.selectionEnd, 'start') };
      const edits = context.editContext = new EditContext({text: 'old'});
      context.onkeydown = (e) => e.key === 'a' && edits.updateSelection(0, edits.text.length)</script>""")
    assert not on(page, A.FILL, text=CODE) and not on(page, A.FILL, "context", text=CODE)
    assert page.js("[x.value, context.editContext.text]") == [CODE, CODE]


@CLOCKS
def test_rich_text_in_a_frame_is_replaced_line_by_line(show, virtual_time):
    html = """<label id=x for=own>Notes</label><textarea id=own hidden></textarea>
      <div><iframe id=frame srcdoc="<body contenteditable><h1>Old</h1><p>text"></iframe></div>"""
    page = show(html, virtual_time=virtual_time)
    for name, text in (("frame", "Dear <b>,\n\nBye"), ("x", "Again")):
        assert not on(page, A.FILL, name, text=text)
        assert page.js("frame.contentDocument.body.innerText").split() == text.split()


@pytest.mark.parametrize("ending", ["contentEditable = false", "remove()"])
def test_an_editor_that_ends_its_editing_on_input_is_filled(show, ending):
    page = show(
        f'<div id=x contenteditable oninput="this.{ending}; got = this.innerText">Old</div>'
    )
    assert not on(page, A.FILL, "x", text="A")
    assert page.js("got") == "A"


def row(rooms, passing):
    boxes = "".join(f"<input id=b{i} size=2 value=9 {room}>" for i, room in enumerate(rooms))
    return f"""<p id=x>{boxes}</p><script>held = () => [...x.children].map((box) => box.value);
      x.oninput = ({{target: box}}) => {{
        const next = () => box.nextElementSibling?.focus();
        if (box.value.length >= box.maxLength) {passing} }}</script>"""


@CLOCKS
@pytest.mark.parametrize(
    "passing", ["next()", "requestAnimationFrame(next)", "setTimeout(next, 80)"]
)
def test_a_code_is_spread_over_boxes_that_pass_the_focus_on(show, passing, virtual_time):
    page = show(row(["maxlength=1"] * 4, passing), virtual_time=virtual_time)
    assert not on(page, A.FILL, "b0", text="48-02") and page.js("held()") == list("4802")
    assert "holds “1234”" in on(page, A.FILL, text="12345")
    assert not on(page, A.FILL, "b2", text="7") and page.js("held()") == list("1274")


@pytest.mark.parametrize(
    ("rooms", "text", "held"),
    [
        ([""] * 4, "a1b2", ["a", "1", "b", "2"]),
        (["maxlength=3", "maxlength=3", "maxlength=4"], "5550142277", ["555", "014", "2277"]),
        (["maxlength=2", "maxlength=2", "maxlength=4"], "1/5/2026", ["1", "5", "2026"]),
    ],
)
def test_each_box_of_a_row_gets_its_part(show, rooms, text, held):
    page = show(row(rooms, "setTimeout(next)"))
    assert not on(page, A.FILL, "b0", text=text) and page.js("held()") == held


def test_a_text_does_not_spill_into_a_box_that_the_page_did_not_focus(show):
    page = show(row(["maxlength=2", "maxlength=5"], ";"))
    assert "holds “Te”" in on(page, A.FILL, "b0", text="Texas")
    assert page.js("held()") == ["Te", "9"]


def test_a_secret_goes_only_where_the_focus_may_take_one(show):
    html = row(["type=password maxlength=1"] * 2 + ["maxlength=1"] * 2, "setTimeout(next)")
    page = show(html, fields={"password": "4802"}, secrets=["password"])
    error = on(page, A.FILL, "b0", text=page.fields["password"])
    assert "only into a password box" in error and page.js("held()") == list("4899")


def masked(pattern, hint=""):
    """A box that pours the digits that follow its prefix into the #s of a pattern."""
    return f"""<input id=x placeholder="{hint}"><script>const prefix = '{pattern}'.split('#')[0];
      x.value = prefix; x.oninput = () => {{
        const digits = [...x.value.replace(prefix, '').replace(/\\D/g, '')];
        x.value = prefix + '{pattern}'.slice(prefix.length)
          .replace(/#/g, () => digits.shift() ?? '#').replace(/\\D*#.*/, '') }}</script>"""


@pytest.mark.parametrize(
    ("html", "text", "held"),
    [
        (masked("+1 (###) ###-####"), "5550142277", "+1 (555) 014-2277"),
        (masked("+47 ### ## ###"), "+47 412 34 567", "+47 412 34 567"),
        (masked("(###) ###-####"), "+1 555 014 2277", "(555) 014-2277"),
        (masked("INV-####"), "0042", "INV-0042"),
        (masked("##.##.####", "dd.mm.yyyy"), "2026-01-31", "31.01.2026"),
        (masked("##/##/####"), "1/5/2026", "01/05/2026"),
        ("<input id=x maxlength=10 onkeydown=0>", "(555) 014-2277", "5550142277"),
        ("<input id=x oninput='value = (value.replace(/\\D/g, ``) / 100).toFixed(2)'>", "$1,200", "1200.00"),
    ],
    ids=range(8),
)  # fmt: skip
def test_a_mask_takes_a_value_with_or_without_its_marks(show, html, text, held):
    page = show(html)
    assert not on(page, A.FILL, text=text) and page.js("x.value") == held


def test_a_value_that_a_mask_garbles_is_reported(show):
    assert "holds “(442) 079-4609”" in on(
        show(masked("(###) ###-####")), A.FILL, text="+44 20 7946 0958"
    )
    assert "holds “20/26/0131”" in on(show(masked("##/##/####")), A.FILL, text="2026-01-31")


def test_a_box_of_tags_is_not_typed_into_twice():
    assert masks.is_final("red,green", "green", has_lines=False)
    assert not masks.is_final("5550142277", "+1 (550) 142-277", has_lines=False)


@pytest.mark.parametrize(
    ("given", "held", "is_same"),
    [
        ("5550142277", "+1 (555) 014-2277", True),
        ("+1 555 014 2277", "(555) 014-2277", True),
        ("550142277", "+1 (555) 014-2277", False),
        ("+44 7911 123456", "(791) 112-3456", False),
        ("10 years", "10", True),
        ("10 years", "10 months", False),
        ("5 Main", "5", False),
        ("ab123cd", "AB-123-CD", True),
        ("2026-01-31", "20/26/0131", False),
    ],
)
def test_a_prefix_or_a_unit_does_not_change_a_value(given, held, is_same):
    assert values.are_same(given, held) == is_same


def test_number_boxes_and_native_sliders_take_amounts(show):
    page = show("""<p><input id=any type=number step=any><p><input id=share type=range max=1 step=.01>
      <p><input id=price type=range max=200000 step=500><p><input id=spin role=spinbutton>
      <p><label>Term in months <input id=term type=number min=1 max=360></label>""")
    taken = [
        ("any", "$75,000", "75000"), ("any", "60%", "60"), ("any", "10 years", "10"),
        ("any", "1.1k", "1100"), ("any", "-€1.234,50", "-1234.5"), ("any", "$2M", "2000000"),
        ("price", "$75,000", "75000"), ("share", "60%", "0.6"), ("spin", "3 guests", "3"),
        ("term", "18 months", "18"),
    ]  # fmt: skip
    for name, text, held in taken:
        assert not on(page, A.FILL, name, text=text) and page.js(f"{name}.value") == held
    refused = [
        *(("any", text, "a value like") for text in ("5m", "1,5", "€75.000", "5-10", "2 dozen")),
        ("term", "10 years", "by the month"),
        ("term", "400", "at least 1 and at most 360"),
        ("price", "$300,000", "from 0 to 200000"),
    ]
    for name, text, reason in refused:
        assert reason in on(page, A.FILL, name, text=text)
    assert page.js("[any.value, term.value, price.value]") == ["2000000", "18", "75000"]


def slider(kind, most, say):
    """A slider that starts at 1 and announces `say`, an expression of its position `i`."""
    if kind == "native":
        return f"""<input id=x type=range max={most} value=1><script>now = () => +x.value;
          (x.oninput = () => {{ const i = now(); x.ariaValueText = {say} }})()</script>"""
    moves = {
        "keys": "x.onkeydown = (e) => set(now() + ({ArrowRight: 1, ArrowLeft: -1}[e.key] ?? 0))",
        "pointer": f"onpointermove = (e) => e.buttons && set(Math.round((e.x - 8) / 300 * {most}))",
    }
    return f"""<div style="width: 300px"><div id=x role=slider tabindex=0 aria-valuemin=0
      aria-valuemax={most} style="width: 20px; height: 20px"></div></div><script>
      now = () => +x.ariaValueNow;
      const set = (to) => {{ const i = x.ariaValueNow = Math.max(0, Math.min(to, {most}));
        x.ariaValueText = {say} }};
      set(1); {moves[kind]}</script>"""


MONEY = "'$' + (i * i * 3000).toLocaleString()"
TERMS = "['1 month', '6 months', '1 year', '6 years', '10 years'][i]"


@CLOCKS
@pytest.mark.parametrize(
    ("kind", "most", "say", "text", "position", "absent"),
    [
        ("native", 20, MONEY, "$75,000", 5, "$76,000"),
        ("keys", 20, MONEY, "75000", 5, "$9,000,000"),
        ("keys", 100, "''", "60%", 60, "160%"),
        ("keys", 4, TERMS, "6 years", 3, "10 months"),
        ("native", 2, "['Low', 'Medium', 'High'][i]", "high", 2, "Extreme"),
        ("pointer", 10, "i + ' years'", "7 years", 7, None),
    ],
)
def test_a_slider_moves_to_what_it_announces(
    show, virtual_time, kind, most, say, text, position, absent
):
    page = show(slider(kind, most, say), virtual_time=virtual_time)
    assert not on(page, A.FILL, text=text) and page.js("now()") == position
    if absent:
        assert on(page, A.FILL, text=absent) and page.js("now()") == position


def test_a_click_opens_a_labelled_list_whose_choice_lies_over_its_box(show):
    page = show("""<label for=box>Town</label>
      <div style="position: relative; width: 200px; height: 30px" onmousedown="isOpen = true">
      <input id=box role=combobox style="position: absolute; inset: 0">
      <span style="position: absolute; inset: 0">Bergen</span></div>""")
    page.do(A.CLICK_ON, ref=page.find(id="box").ref)
    assert page.js("window.isOpen")


SEARCHED = """<div id=x><input id=box role=combobox aria-controls=list><span id=choice></span></div>
  <div id=list role=listbox></div><script>
  const towns = ['Bergen (Norway)', 'Berlin', 'Berlingen', 'Bern'];
  box.oninput = () => { clearTimeout(box.timer); box.timer = setTimeout(() => list.innerHTML = towns
    .filter((town) => box.value && town.startsWith(box.value))
    .map((town) => `<p role=option aria-disabled=${town === 'Bern'}>${town}`).join(''), 300) };
  list.onclick = (e) => {
    if (!window.isStuck) choice.textContent = e.target.textContent;
    list.innerHTML = box.value = '' }</script>"""


@CLOCKS
def test_an_option_that_arrives_after_typing_is_chosen(show, virtual_time):
    page = show(SEARCHED, virtual_time=virtual_time)
    for name, text, chosen in (("box", "Berlin", "Berlin"), ("x", "Bergen", "Bergen (Norway)")):
        assert not on(page, A.SELECT, name, text=text) and page.js("choice.textContent") == chosen
    assert 'no option "Ber". It has "Bergen (Norway)", "Berlin"' in on(page, A.SELECT, text="Ber")
    assert page.js("box.value") == "" and "is disabled" in on(page, A.SELECT, text="Bern")
    page.js("isStuck = true")
    assert "holds “Bergen (Norway)”" in on(page, A.SELECT, text="Berlin")


@CLOCKS
def test_a_list_that_draws_only_its_visible_rows_is_scrolled_through(show, virtual_time):
    html = """<button id=x aria-haspopup=listbox aria-controls=list onclick="list.hidden = false">?</button>
      <div id=list hidden style="height: 100px; overflow: auto">
      <div id=rows style="height: 400px; box-sizing: border-box"></div></div><script>
      (list.onscroll = () => { const first = Math.floor(list.scrollTop / 20);
        rows.style.paddingTop = `${20 * first}px`;
        rows.innerHTML = [0, 1, 2, 3, 4].map((i) => `<div style="height: 20px">Row ${first + i}</div>`).join('') })();
      rows.onclick = (e) => { x.textContent = e.target.textContent; list.hidden = true }</script>"""
    page = show(html, virtual_time=virtual_time)
    for text in ("Row 17", "Row 2"):
        assert not on(page, A.SELECT, text=text) and page.find(id="x").text == text


@CLOCKS
@pytest.mark.parametrize(
    "loader",
    [
        "x.onscroll = () => x.scrollTop + 110 > x.scrollHeight && more()",
        "new IntersectionObserver(([e]) => e.isIntersecting && more(), {root: x}).observe(end)",
    ],
    ids=["scroll", "observer"],
)
def test_a_list_loads_more_as_it_scrolls(show, loader, virtual_time):
    html = f"""<div id=x style="height: 100px; overflow: auto"><p id=end>…</div><script>let count = 0;
      const add = () => {{ for (let i = 0; i < 9; i++) end.insertAdjacentHTML('beforebegin', `<p id=r${{++count}}>Row`) }};
      const more = () => setTimeout(add, 50); add(); {loader}</script>"""
    page = show(html, virtual_time=virtual_time)
    assert not page.all(id="r10") and not on(page, A.SCROLL_TO, "end") and page.all(id="r18")
    page.do(A.SCROLL, 0, 5000, lift=page.find(id="x").center)
    assert page.all(id="r27")


LINK = "<a id=link href=#terms>the terms and conditions of this site</a>"


@pytest.mark.parametrize(
    "html",
    [
        f"<label id=x><input id=box type=checkbox> I take {LINK}</label>",
        f"<label><input id=box type=checkbox hidden><span id=x>Ok {LINK}</span></label>",
        f"<input id=box type=checkbox><label id=x for=box>{LINK}</label>",
        f"<input id=box type=checkbox hidden><label id=x for=box>{LINK}</label>",
    ],
    ids=range(4),
)
def test_a_label_that_holds_a_link_ticks_its_box(show, html):
    page = show(html)
    for kind, name, is_ticked in (
        (A.CHECK, "x", True),
        (A.CLICK_ON, "x", False),
        (A.CHECK, "link", True),
    ):
        assert not on(page, kind, name)
        assert page.js("[box.checked, location.hash]") == [is_ticked, ""]
    on(page, A.CLICK_ON, "link")
    assert page.js("[box.checked, location.hash]") == [True, "#terms"]


@pytest.mark.parametrize("size", ["", "size=4", "multiple"])
def test_no_click_chooses_an_option_of_a_disabled_group(show, size):
    options = "<option selected>One<optgroup disabled label=Gone><option id=two>Two</optgroup>"
    page = show(f"""<select id=x {size}>{options}</select>
      <fieldset disabled><select id=off {size}><option selected>A<option id=b>B</select></fieldset>""")
    if size:
        page.click(id="b")
        page.click_element(id="b")
    else:
        page.click(id="off")
        page.click_element(id="off")
        assert not page.all(id="b")
        page.click(id="x")
    page.click(id="two")
    page.click_element(id="two")
    assert "is disabled" in on(page, A.CLICK_ON, "two")
    assert "is disabled" in on(page, A.SELECT, text="Two")
    assert page.js("[x.value, off.value]") == ["One", "A"]


def test_select_gives_no_command_of_a_menu(show):
    page = show("""<button id=x aria-haspopup=menu onclick="menu.hidden = false">More</button>
      <ul id=menu hidden onclick="window.isGone = true"><li>Delete</ul>""")
    assert "shows no options" in on(page, A.SELECT, text="Delete") and page.js("!window.isGone")


@CLOCKS
@pytest.mark.parametrize("hiding", ["display: none", "visibility: hidden"])
def test_the_pointer_first_brings_out_a_control_that_shows_under_it(show, hiding, virtual_time):
    html = f"""<style>.row:not(:hover) .tool {{ {hiding} }}</style>
      <p class=row>One <button id=x class=tool onclick="window.hit = event.isTrusted">Pin</button>
      <p class=row>Two <input id=note class=tool><div style="height: 900px"></div>
      <p class=row>Three <input id=box type=checkbox class=tool>"""
    page = show(html, virtual_time=virtual_time)
    assert not on(page, A.CLICK_ON) and not on(page, A.CHECK, "box")
    assert not on(page, A.FILL, "note", text="Hi")
    assert page.js("[hit, box.checked, note.value]") == [True, True, "Hi"]
