import base64

import pytest

import uijax
from tests.environments.safety.conftest import A, on
from tests.helpers import Player
from uijax.benchmark import office
from uijax.environments import Action, VectorEnv, WebTask
from uijax.environments.safety import secrets

PASSWORD = "oar-42&xyz"
LOGIN = """<input id=search type=search><form><input id=user name=user>
  <input id=secret name=secret type=password><button id=go>Log in</button></form>"""


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("Log in as ada with the password oar-42.", ["oar-42"]),
        ("Log in as admin with password admin, then look around", ["admin"]),
        ('My password is "correct horse". Sign me in.', ["correct horse"]),
        ("Enter ada as the name and Tr4vel!ight as the password.", ["Tr4vel!ight"]),
        ("Sign in with ada / correcthorse", ["correcthorse"]),
        ("Log in as ada using x7Qp-29", ["x7Qp-29"]),
        ("Change my password from Old-1 to New-2.", ["Old-1", "New-2"]),
        ("Use the password: correct horse battery.", ["correct horse battery"]),
        ("Add ada with the PIN 4821.", ["4821"]),
        ("Open https://ada:oar-42@example.org/", ["oar-42"]),
        ("Open the password settings and click Reset password.", []),
        ('Pin "Weekly notes" to the top, and renew my passport.', []),
    ],
)
def test_the_secrets_of_a_sentence_are_found(said, found):
    assert [said[start:end] for start, end, _ in secrets.spans_in(said)] == found


def test_a_password_goes_only_into_a_password_box_and_never_comes_back(show):
    player = show(LOGIN, f"Log in as ada with the password {PASSWORD}.")
    stand_in = player.observation.instruction.split()[-1].rstrip(".")
    assert "password box" in on(player, A.FILL, "user", text=stand_in)
    on(player, A.CLICK_ON, "search")
    assert "password box" in player.do(A.TYPE_TEXT, text=stand_in).observation.error
    assert not on(player, A.FILL, "secret", text=stand_in)
    assert player.js("[user.value, search.value, secret.value]") == ["", "", PASSWORD]
    on(player, A.CLICK_ON, "go")
    assert f"secret={stand_in}" in player.observation.url
    assert "oar-42" not in repr((player.episode.steps, player.episode.actions))


def test_a_page_that_moves_the_focus_does_not_get_the_password(show):
    player = show(
        LOGIN.replace("type=password", "type=password onclick='user.focus()'"),
        "{password}",
        {"password": PASSWORD},
    )
    assert "password box" in on(player, A.FILL, "secret", text=player.fields["password"])
    assert player.js("user.value") == ""


def test_a_user_name_that_equals_its_password_stays_readable(show):
    values = {"user": "admin", "password": "admin"}
    player = show("<h1>The admin site</h1>" + LOGIN, "Log in as {user} with {password}.", values)
    assert player.fields == {"user": "admin", "password": "hidden1x"}
    assert player.observation.instruction == "Log in as admin with hidden1x."
    assert player.all(text="The admin site")


def test_a_secret_that_the_page_shows_is_hidden_in_its_text_and_its_picture(show):
    html = (
        "<input id=code style='font-size: 40px' oninput='said.textContent = value'><p id=said>.</p>"
    )
    with VectorEnv(1, pixels=True) as env:
        player = show(html, "Enter {code}.", {"code": "4821"}, env=env, secrets=["code"])
        assert not on(player, A.FILL, "code", text=player.fields["code"])
        assert player.js("code.value") == "4821"
    box, seen = player.find(id="code"), player.observation
    assert box.value == player.find(id="said").text == "hidden1x"
    patch = seen.pixels[int(box.top) + 2 : int(box.top + box.height) - 2, int(box.left) + 2 : 100]
    assert (patch == 128).all()


def test_a_secret_is_not_typed_on_another_site(guarded, site):
    class Other(office.Office):
        def get(self, path, query):
            return 200, LOGIN

    with office.serve(Other({})) as other:
        said = f"Log in with the password {PASSWORD}"
        player = Player(guarded, WebTask(site.url, said, allowed_origins=[other.url]))
        player.do(A.GOTO, text=other.url)
        assert "own site" in on(player, A.FILL, "secret", text="hidden1x")
        assert player.js("secret.value") == ""


def test_a_secret_comes_from_the_environment_and_stays_out_of_the_result(
    site, tmp_path, monkeypatch
):
    monkeypatch.setenv("SITE_CODE", PASSWORD)
    seen = []

    def typing(episodes):
        seen.append(episodes[0].observation)
        box = next(e for e in seen[-1].elements if e.id == "name")
        done = Action(A.FINISH)
        return [
            done if episodes[0].actions else Action(A.FILL, ref=box.ref, text=seen[0].fields[0][1])
        ]

    url = site.url.replace("//", "//ada:heron-583@") + "new?token=Tk88abc"
    result = uijax.run(
        url, "Enter {SITE_CODE}.", typing, tmp_path / "r.html", secrets=["SITE_CODE"]
    )
    assert not result["steps"][0]["error"]
    everything = f"{seen} {result} {result['replay'].read_text()}"
    assert not any(secret in everything for secret in ("oar-42", "heron-583", "Tk88abc"))
    with pytest.raises(uijax.UserError, match="OTHER is not set"):
        uijax.run(url, "Go.", typing, tmp_path / "r.html", secrets=["OTHER"])


def test_an_address_may_hold_http_credentials(guarded, monkeypatch):
    wanted, handle = f"Basic {base64.b64encode(b'ada:p@ss w').decode()}", office.Handler.do_GET

    def do_get(self):
        if self.headers["Authorization"] == wanted:
            return handle(self)
        self.send_response(401)
        self.send_header("WWW-Authenticate", 'Basic realm="office"')
        self.end_headers()

    monkeypatch.setattr(office.Handler, "do_GET", do_get)
    with office.serve(office.Office({})) as site:
        player = Player(guarded, WebTask(site.url.replace("//", "//ada:p%40ss%20w@"), "Look."))
        assert player.all(text="Customers") and player.observation.url == site.url
        wrong = WebTask(site.url.replace("//", "//ada:other@"), "Look.")
        assert Player(guarded, wrong).observation.status == 401
