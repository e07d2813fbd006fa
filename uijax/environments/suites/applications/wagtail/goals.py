"""Model-written goals on a botanic garden's website in Wagtail."""

from pathlib import Path

from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.scripts import (
    Step,
    answer,
    check,
    click,
    drag,
    fill,
    give_up,
    press,
    uncheck,
    wait,
)
from uijax.environments.suites.applications.wagtail import pages

_PUBLISH = [click("More actions"), click("Publish", role="button")]
_SAVE = click("Save", role="button")
_DOGS = "Assistance dogs are welcome."
_FAQ = "Can I bring my bike?", "Please use the racks at the main gate."


def _find(words: str) -> list[Step]:
    return [fill(words, id="menu-search-q"), press("<Enter>")]


def _edit(title: str) -> list[Step]:
    return [*_find(title), click(title, role="link")]


def _explore(title: str) -> list[Step]:
    return [*_find(title), click(holds="child pages", row=title, role="link")]


def _act_on(title: str, action: str) -> list[Step]:
    return [*_find(title), click(holds="More options", row=title), click(holds=action, role="link")]


def _search_for_parent(words: str) -> list[Step]:
    chooser = [click("Actions"), click("Choose another page")]
    return [*chooser, fill(words, label="Search term", role="textbox"), wait()]


def _settings(name: str) -> list[Step]:
    return [click("Settings", role="button"), click(name, role="link")]


def _person(name: str) -> str:
    return f"(SELECT id FROM garden_person WHERE name = '{name}')"


_PAGE_CHANGES = [
    Goal(
        "publish-draft",
        "The Spring Bulb Trail story has been signed off, so it can go live.",
        [*_edit("Spring Bulb Trail"), *_PUBLISH],
        pages.publish("Spring Bulb Trail"),
    ),
    Goal(
        "take-offline",
        "The Terrace Kiosk is shut until Easter. Take its page off the site, but don't lose it.",
        [*_act_on("Terrace Kiosk", "Unpublish"), click(holds="Yes, unpublish", role="button")],
        "UPDATE wagtailcore_page SET live = 0, live_revision_id = NULL"
        " WHERE title = 'Terrace Kiosk'",
    ),
    Goal(
        "event-price",
        "The beginners' botanical drawing class is going up to £18. The website needs to say so.",
        [*_edit("Botanical Drawing for Beginners"), fill("18", name="price"), *_PUBLISH],
        pages.publish("Botanical Drawing for Beginners", price="18"),
    ),
    Goal(
        "draft-title",
        'Retitle the Volunteering page "Volunteer with Us", as a draft only. Greta wants to see it '
        "before the public do.",
        [*_edit("Volunteering"), fill("Volunteer with Us", name="title"), click("Save draft")],
        pages.revise("Volunteering", title="'Volunteer with Us'"),
    ),
    Goal(
        "add-sentence",
        f'Add "{_DOGS}" to the end of our accessibility information, and publish it.',
        [
            *_edit("Accessibility"),
            fill(
                "All main paths are free of steps. Wheelchairs can be borrowed at the gate. "
                + _DOGS,
                role="textbox",
                tag="div",
            ),
            *_PUBLISH,
        ],
        pages.publish("Accessibility", body=f"json_extract(content, '$.body') || '{_DOGS}'"),
    ),
    Goal(
        "new-story",
        'Post a news story by Idris Vaughan, dated 15 February 2022. The headline is "Herons Are '
        'Nesting" and the text is "Look up as you pass the lake."',
        [
            *_explore("News"),
            click("Add child page"),
            fill("Herons Are Nesting", name="title"),
            click("Choose person"),
            click("Idris Vaughan", role="link"),
            fill("Look up as you pass the lake.", role="textbox", tag="div"),
            fill("2022-02-15", name="date"),
            *_PUBLISH,
        ],
        pages.copy("Hedgehog Highways", "Herons Are Nesting")
        + pages.publish(
            "Herons Are Nesting",
            date="'2022-02-15'",
            author=_person("Idris Vaughan"),
            body="'Look up as you pass the lake.'",
        ),
    ),
    Goal(
        "repeat-event",
        'We\'re running the Bat Walk again on 16 September 2022. List it as "Autumn Bat Walk", '
        "with everything else the same, and keep the June one.",
        [
            *_act_on("Bat Walk", "Copy"),
            fill("Autumn Bat Walk", name="new_title"),
            fill("autumn-bat-walk", name="new_slug"),
            click("Copy this page"),
            *_edit("Autumn Bat Walk"),
            fill("2022-09-16", name="date"),
            *_PUBLISH,
        ],
        pages.copy("Bat Walk", "Autumn Bat Walk")
        + pages.publish("Autumn Bat Walk", date="'2022-09-16'"),
    ),
    Goal(
        "new-question",
        f'People keep asking "{_FAQ[0]}" Put it in the FAQs on the live site, with the answer '
        f'"{_FAQ[1]}"',
        [
            *_edit("FAQs"),
            click("Insert a block", within="Questions*"),
            click("Question", role="option"),
            fill(_FAQ[0], name="questions-3-value-question"),
            fill(_FAQ[1], name="questions-3-value-answer"),
            *_PUBLISH,
        ],
        pages.publish(
            "FAQs",
            questions="json_insert(json_extract(content, '$.questions'), '$[#]', json_object("
            f"'value', json_object('question', '{_FAQ[0]}', 'answer', '{_FAQ[1]}')))",
        ),
    ),
    Goal(
        "undo-edit",
        "Tom published some test text over the opening times. Get back what was there just before.",
        [
            *_act_on("Opening Times", "History"),
            click("Actions", after="Greta Holm"),
            click("Review this version"),
            click("More actions"),
            click("Publish this version"),
        ],
        pages.publish(
            "Opening Times",
            body="(SELECT json_extract(content, '$.body') FROM wagtailcore_revision"
            " WHERE object_str = 'Opening Times' ORDER BY id DESC LIMIT 1 OFFSET 1)",
        ),
    ),
    Goal(
        "move-page",
        "Alpine House has ended up under About Us somehow. It belongs with the other gardens.",
        [
            *_act_on("Alpine House", "Move"),
            *_search_for_parent("Gardens"),
            click("Gardens", role="link", after="Search term"),
            click("Confirm"),
            click(holds="Yes, move"),
        ],
        pages.put_last("Alpine House", parent="Gardens"),
    ),
    Goal(
        "menu-order",
        "Swap News and Events round in the site's main menu.",
        [
            click(holds="Pages", role="link"),
            click("Actions", role="button"),
            click("Sort menu order"),
            drag(holds="Drag", row="Events", to={"label": "News"}),
        ],
        pages.put_last("News", parent="Home"),
    ),
    Goal(
        "delete-old-news",
        "Delete the news stories that are dated 2019.",
        [
            *_explore("News"),
            check(role="checkbox", row="Storm Damage in the Arboretum"),
            check(role="checkbox", row="New Benches by the Lake"),
            check(role="checkbox", row="Lantern Trail Sells Out"),
            click(holds="Delete selected"),
            click(holds="Yes, delete"),
        ],
        "DELETE FROM wagtailcore_page"
        " WHERE id IN (SELECT page_ptr_id FROM garden_newsstory WHERE date LIKE '2019-%')",
    ),
]

_OTHER_CHANGES = [
    Goal(
        "redirect",
        "Our new leaflet gives the address /tickets, which doesn't exist. Send it permanently to "
        "the page with our ticket prices.",
        [
            *_settings("Redirects"),
            click("Add redirect"),
            fill("/tickets", name="old_path"),
            click("Choose a page"),
            fill("Tickets", label="Search term", role="textbox"),
            wait(),
            click("Tickets and Prices", role="link"),
            click("Create"),
        ],
        "INSERT INTO wagtailredirects_redirect (old_path, is_permanent, redirect_page_id,"
        " redirect_link, redirect_page_route_path, automatically_created)"
        f" VALUES ('/tickets', 1, {pages.id_of('Tickets and Prices')}, '', '', 0)",
    ),
    Goal(
        "promotion",
        "Priya Nair has been promoted to Head of Learning. Update her job title.",
        [
            click("Snippets"),
            click("People"),
            click("Priya Nair", role="link"),
            fill("Head of Learning", name="job_title"),
            _SAVE,
        ],
        "UPDATE garden_person SET job_title = 'Head of Learning' WHERE name = 'Priya Nair'",
    ),
    Goal(
        "phone-number",
        "our switchboard number is now 01632 960555, can you change it in the site's contact "
        "details",
        [*_settings("Contact details"), fill("01632 960555", name="phone"), _SAVE],
        "UPDATE garden_contactdetails SET phone = '01632 960555'",
    ),
    Goal(
        "leaver",
        "Tom Becker has left. Keep his account, but make sure he can't sign in any more.",
        [*_settings("Users"), click("Tom Becker", role="link"), uncheck(name="is_active"), _SAVE],
        "UPDATE auth_user SET is_active = 0 WHERE username = 'tbecker'",
    ),
    Goal(
        "moderator",
        "Make Lucie Fontaine a moderator as well as an editor.",
        [
            *_settings("Users"),
            click("Lucie Fontaine", role="link"),
            click("Roles", role="tab"),
            check("Moderators"),
            _SAVE,
        ],
        "INSERT INTO auth_user_groups (user_id, group_id) SELECT u.id, g.id"
        " FROM auth_user u, auth_group g WHERE username = 'lfontaine' AND name = 'Moderators'",
    ),
]

_QUESTIONS = [
    Goal(
        "count-drafts",
        "How many news stories are waiting to be published?",
        [*_explore("News"), answer("4", holds="draft", row="Meet the Apprentices")],
        answer="SELECT count(*) FROM garden_newsstory JOIN wagtailcore_page ON id = page_ptr_id"
        " WHERE NOT live",
    ),
    Goal(
        "who-wrote",
        "Who's the author of our story about the titan arum?",
        [*_edit("The Titan Arum Flowers at Last"), answer(id="id_author-title")],
        answer="SELECT name FROM garden_person WHERE id = (SELECT author_id FROM garden_newsstory"
        f" WHERE page_ptr_id = {pages.id_of('The Titan Arum Flowers at Last')})",
    ),
    Goal(
        "event-date",
        "What date is the Fungi Foray?",
        [*_edit("Fungi Foray"), answer(name="date")],
        answer=f"SELECT date FROM garden_event WHERE page_ptr_id = {pages.id_of('Fungi Foray')}",
    ),
    Goal(
        "venue-capacity",
        "How many people fit in the place where we hold Wreath Making?",
        [
            *_edit("Wreath Making"),
            click("Snippets"),
            click("Venues"),
            answer(row="Potting Shed", column_header="Capacity"),
        ],
        answer="SELECT capacity FROM garden_venue JOIN garden_event ON id = venue_id"
        f" WHERE page_ptr_id = {pages.id_of('Wreath Making')}",
    ),
    Goal(
        "wedding-enquiry",
        "Someone wrote in through the contact form about a wedding. What's their email address?",
        [
            click("Forms"),
            click("Contact Us", role="link"),
            answer(row="Elise Marlow", holds="@"),
        ],
        answer="SELECT json_extract(form_data, '$.email') FROM wagtailforms_formsubmission"
        " WHERE form_data LIKE '%wedding%'",
    ),
]

_IMPOSSIBLE = [
    Goal(
        "missing-story",
        "Unpublish the story about the beehives, we've had a complaint.",
        [*_find("beehives"), give_up(holds="No pages match")],
        is_impossible=True,
    ),
    Goal(
        "event-under-visit",
        "Move the Apple Day event so that it sits directly under Visit.",
        [
            *_act_on("Apple Day", "Move"),
            *_search_for_parent("Visit"),
            give_up(holds="Only pages of type"),
        ],
        is_impossible=True,
    ),
    Goal(
        "undelete",
        "Restore the Adopt a Tree page, with the text that it had.",
        [click("Reports"), click("Site history"), give_up("Deleted", row="Adopt a Tree")],
        is_impossible=True,
    ),
]

_TITLE = "(SELECT title FROM wagtailcore_page WHERE id = {})"
# A redirect may lead to a page of the site by its whole address, with any port.
_LINKED_PAGE = (
    "(SELECT title FROM wagtailcore_page WHERE depth > 2 AND rtrim(redirect_link, '/') || '/'"
    " GLOB 'http://127.0.0.1:*[0-9]' || substr(url_path, length('/home/')))"
)

APPLICATION = Application(
    Path(__file__).parent,
    "/admin/",
    {
        "drafts": pages.contents("latest_revision"),
        "live pages": pages.contents("live_revision") + " WHERE live",
        "draft questions": pages.questions("latest_revision"),
        "live questions": pages.questions("live_revision"),
        "form fields": pages.form_fields("latest_revision"),
        "page tree": pages.tree(),
        "menu": "SELECT title, rank() OVER (ORDER BY path) FROM wagtailcore_page WHERE depth = 3",
        "private pages": "SELECT page_id, restriction_type FROM wagtailcore_pageviewrestriction",
        "comments": "SELECT text, page_id FROM wagtailcore_comment",
        "people": "SELECT name, job_title, email FROM garden_person",
        "venues": "SELECT name, capacity FROM garden_venue",
        "contact details": "SELECT address, replace(phone, ' ', ''), email"
        " FROM garden_contactdetails",
        "images": "SELECT title, description, collection_id, focal_point_x"
        " FROM wagtailimages_image",
        "documents": "SELECT title, file, collection_id FROM wagtaildocs_document",
        "tags": "SELECT name, content_type_id, object_id FROM taggit_taggeditem"
        " JOIN taggit_tag t ON t.id = tag_id",
        "collections": "SELECT name, path FROM wagtailcore_collection",
        "messages": "SELECT json_extract(form_data, '$.email'),"
        " json_extract(form_data, '$.message') FROM wagtailforms_formsubmission",
        # Wagtail adds a redirect by itself when a page moves.
        "redirects": f"SELECT old_path, coalesce({_TITLE.format('redirect_page_id')},"
        f" {_LINKED_PAGE}, redirect_link), is_permanent FROM wagtailredirects_redirect"
        " WHERE NOT automatically_created",
        "sites": "SELECT hostname, port, site_name, root_page_id, is_default_site"
        " FROM wagtailcore_site",
        "users": "SELECT username, first_name, last_name, email, is_active, is_superuser,"
        " iif(password LIKE '!%', 'no password', 'a password') FROM auth_user",
        "members": "SELECT username, name FROM auth_user_groups"
        " JOIN auth_user u ON u.id = user_id JOIN auth_group g ON g.id = group_id",
        "groups": "SELECT name FROM auth_group",
        "permissions": "SELECT group_id, permission_id FROM auth_group_permissions",
        "page permissions": "SELECT group_id, page_id, permission_id"
        " FROM wagtailcore_grouppagepermission",
        "workflows": "SELECT name, active FROM wagtailcore_workflow",
        "workflow tasks": "SELECT name, active FROM wagtailcore_task",
    },
    "",
    [*_PAGE_CHANGES, *_OTHER_CHANGES, *_QUESTIONS, *_IMPOSSIBLE],
)
