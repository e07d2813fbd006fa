"""SQL that reads and changes Wagtail's pages.

A page's content is JSON in its revisions. Its row names the latest revision, which an editor
sees, and the live one, which a visitor sees.
"""

_LAST_OLD_PAGE = 1000  # As in `garden/content.py`.
_BLOCK_KEY = " data-block-key="
_OTHER_FIELDS = ("seo_title", "search_description", "show_in_menus", "go_live_at", "expire_at")


def contents(revision: str) -> str:
    """A query for the content of each page that has a `latest_revision` or a `live_revision`.

    It leaves out the slug of a new page, which no goal gives, and the questions of the FAQs.
    """
    columns = [
        _field("title"),
        f"iif(p.id <= {_LAST_OLD_PAGE}, {_field('slug')}, NULL)",
        _plain(_field("body")),
        f"(SELECT name FROM garden_person WHERE id = {_field('author')})",
        f"(SELECT name FROM garden_venue WHERE id = {_field('venue')})",
        _field("date"),
        f"CAST({_field('price')} AS REAL)",
        *map(_field, _OTHER_FIELDS),
    ]
    return f"SELECT {', '.join(columns)} FROM {_joined(revision)}"


def tree() -> str:
    """A query for each page's slug, its parent's, and whether it is locked."""
    name = f"iif(p.id <= {_LAST_OLD_PAGE}, p.slug, 'a new page')"
    return (
        f"SELECT {name}, parent.slug, p.locked FROM wagtailcore_page p JOIN wagtailcore_page parent"
        " ON parent.path = substr(p.path, 1, length(p.path) - 4)"
    )


def questions(revision: str) -> str:
    """A query for the blocks of the FAQs, in any order."""
    return (
        "SELECT coalesce(json_extract(value, '$.value.question'), json_extract(value, '$.value')),"
        f" json_extract(value, '$.value.answer') FROM {_joined(revision)},"
        f" json_each({_field('questions')})"
    )


def form_fields(revision: str) -> str:
    """A query for the boxes of the forms."""
    parts = (f"json_extract(value, '$.{name}')" for name in ("label", "field_type", "required"))
    return (
        f"SELECT {', '.join(parts)} FROM {_joined(revision)}, json_each(content, '$.form_fields')"
    )


def id_of(title: str) -> str:
    """An expression for a page's id."""
    return f"(SELECT id FROM wagtailcore_page WHERE title = '{title}')"


def revise(title: str, /, **fields: str) -> str:
    """Saves a draft of the page. Each field's value is an expression, and may read `content`."""
    changes = "".join(f", '$.{name}', {value}" for name, value in fields.items())
    return f"""
        INSERT INTO wagtailcore_revision
            (created_at, object_id, object_str, content, content_type_id, base_content_type_id)
        SELECT created_at, p.id, title, json_set(content{changes}), r.content_type_id,
            base_content_type_id
        FROM {_joined("latest_revision")} WHERE title = '{title}';
        UPDATE wagtailcore_page SET latest_revision_id = last_insert_rowid()
        WHERE title = '{title}';"""


def publish(title: str, /, **fields: str) -> str:
    """Publishes the page's latest revision, with these changes."""
    return f"""{revise(title, **fields)}
        UPDATE wagtailcore_page SET live = 1, live_revision_id = latest_revision_id
        WHERE title = '{title}';"""


def copy(title: str, new_title: str) -> str:
    """Adds a page beside this one, with the same latest revision."""
    return f"""
        CREATE TEMP TABLE page_copy AS SELECT * FROM wagtailcore_page WHERE title = '{title}';
        UPDATE page_copy SET id = {_LAST_OLD_PAGE + 1}, title = '{new_title}',
            translation_key = 'new', path = substr(path, 1, length(path) - 4) || 'ZZZZ';
        INSERT INTO wagtailcore_page SELECT * FROM page_copy;
        {revise(new_title, title=f"'{new_title}'")}"""


def put_last(title: str, parent: str) -> str:
    """Makes the page, with its descendants, the last child of the parent."""
    return f"""
        CREATE TEMP TABLE move AS SELECT page.path AS old, parent.path || 'ZZZZ' AS new
        FROM wagtailcore_page page, wagtailcore_page parent
        WHERE page.title = '{title}' AND parent.title = '{parent}';
        UPDATE wagtailcore_page SET path = new || substr(path, length(old) + 1)
        FROM move WHERE path LIKE old || '%';"""


def _joined(revision: str) -> str:
    return f"wagtailcore_page p JOIN wagtailcore_revision r ON r.id = p.{revision}_id"


def _field(name: str) -> str:
    return f"json_extract(content, '$.{name}')"


def _plain(rich_text: str) -> str:
    """Rich text without the editor's random keys, and with a space between paragraphs."""
    key = f"instr(text, '{_BLOCK_KEY}')"
    rest = f"substr(text, {key})"
    return f"""(
        WITH RECURSIVE stripped(text) AS (
            SELECT {rich_text} UNION ALL
            SELECT substr(text, 1, {key} - 1) || substr({rest}, instr({rest}, '>'))
            FROM stripped WHERE {key})
        SELECT trim(replace(replace(replace(replace(text, '<p></p>', ''), '<p>', ''), '</p>', ' '),
            '  ', ' '))
        FROM stripped WHERE NOT {key})"""
