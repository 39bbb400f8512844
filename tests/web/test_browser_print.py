from tests.pdfs import Pdf
from tests.web.journeys import accept, add_names, downloaded, expect_picture, names_box, open_folds, press
from tests.web.serving import paste

REPLIES = """Name,RSVP,Table
Ada Moss,yes,1
Bo Chen,yes,1
Cy Young,declined,1
Zoë Müller,yes,2
Dee Park,yes,2
"""

# Holds back each reply for the name "Slow", deaf to being cancelled, until the test lets it go.
HOLD_SLOW_REPLIES = """() => {
  const realFetch = window.fetch;
  window.sent = [];
  window.fetch = async (address, options) => {
    if (address !== "/_page/sheet") return realFetch(address, options);
    sent.push(JSON.parse(options.body).guests.map(({ name }) => name).join());
    if (!options.body.includes('"Slow"')) return realFetch(address, options);
    const reply = await (await realFetch(address, { ...options, signal: null })).text();
    await new Promise((release) => (window.release = release));
    return new Response(reply);
  };
}"""


def until(page, condition):
    """Playwright's own `wait_for_function` needs eval, which the page's policy forbids."""
    page.evaluate(f"new Promise(function look(go) {{ ({condition}) ? go() : setTimeout(look, 20, go) }})")


def test_a_host_drops_a_list_and_downloads_the_commands_pdf(page, expect, run, here):
    page.get_by_role("radio", name="Score sheet").check()
    open_folds(page)
    page.get_by_role("radio", name="A4").check()
    page.get_by_role("radio", name="Giant").check()
    page.get_by_role("checkbox", name="Large print").check()
    dragged = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'replies.csv')); return d }",
        REPLIES,
    )
    page.locator("#print-list").dispatch_event("drop", {"dataTransfer": dragged})
    accept(page)
    page.get_by_label("Event").fill("Fiesta")

    roster = page.locator("#print-roster")
    expect(roster).to_contain_text("4 players, 2 tables")
    expect(roster.locator(".tables dd")).to_have_text(["Ada MossBo Chen", "Zoë MüllerDee Park"])
    expect(roster.locator(".left-out")).to_contain_text("Cy Youngmarked as not coming")
    page.get_by_role("button", name="Next page").click()
    expect(page.get_by_role("img", name="page 2")).to_be_visible()

    page.get_by_role("combobox", name="Language").select_option("es")
    name, pdf = downloaded(page, "Descargar el PDF")
    (here / "replies.csv").write_text(REPLIES, encoding="utf-8")
    options = ["--locale", "es", "--paper", "a4", "--edition", "giant", "--large-print", "--title", "Fiesta"]
    run("score-sheet", "--names", "replies.csv", *options)
    assert pdf == (here / name).read_bytes()
    assert "Zoë Müller" in Pdf(pdf).text
    stored = page.evaluate(
        "async () => [localStorage.length, sessionStorage.length, await indexedDB.databases()]"
    )
    assert (stored, page.context.cookies()) == ([0, 1, []], [])  # the tab's own storage alone


def test_all_problems_show_at_once_each_by_its_field_and_name_no_flag(page, expect):
    open_folds(page)
    page.get_by_label("Or in words").fill("2027-02-30")
    page.get_by_label("Event").fill("Gala \ufffd")
    page.get_by_label("Most at one table").fill("many")
    add_names(page, ["Ada", "Zo\ufffd"])
    accept(page)
    told = {
        "date": "no day",
        "title": "No font has",
        "table-size": "not a whole number",
        "names": "Cannot print",
    }
    for option, words in told.items():
        expect(page.locator(f"#print-{option}-problem")).to_contain_text(words)
    assert "--" not in page.locator("main").inner_text()
    page.get_by_role("button", name="Download the PDF").click()
    expect(names_box(page)).to_be_focused()
    page.get_by_role("button", name="Leave unprintable names blank").first.click()
    expect(page.locator("#print-names-problem")).to_be_empty()


def test_an_error_in_a_closed_fold_opens_it_and_a_fold_shows_its_values(served_page, expect):
    page = served_page
    open_folds(page)
    page.get_by_role("radio", name="Giant").check()
    page.get_by_role("group", name="Chips each").get_by_label("10").check()
    page.get_by_label("Or in words").fill("Every Friday")
    page.get_by_role("textbox", name="Date").fill("2027-01-31")
    expect(page.get_by_label("Or in words")).to_have_value("")
    page.get_by_label("Most at one table").fill("many")
    values = ["English · Letter · Giant", "January 31, 2027 · Chips each: 10", "Most at one table: many"]
    expect(page.locator(".fold summary bdi")).to_have_text(values)
    expect(page.locator("#print-table-size-problem")).to_be_visible()
    page.get_by_text("A bigger night").click()
    press(page, "Download the PDF")
    expect(page.get_by_label("Most at one table")).to_be_focused()


def test_names_stay_text(served_page, expect):
    page, name = served_page, "Ada <img src=x onerror=f()>"
    add_names(page, [f"{name}\ufffd", "Bo Chen"])
    expect(page.locator("#print-review")).to_contain_text(name)
    accept(page)
    expect(page.locator(".tables bdi").first).to_contain_text(name)
    expect(page.locator("#print-names-problem")).to_contain_text(name)
    assert page.locator('img[src="x"]').count() == 0


def test_a_slow_reply_never_replaces_a_newer_one_and_typing_queues_nothing(served_page, expect):
    page = served_page
    page.evaluate(HOLD_SLOW_REPLIES)
    names_box(page).fill("Slow")
    until(page, "window.release")
    names_box(page).press_sequentially("ly Smith")
    page.evaluate("release()")
    expect(page.locator(".tables bdi")).to_have_text(["Slowly Smith"])
    assert "Slowly Smith" in Pdf(downloaded(page, "Download the PDF")[1]).text
    assert page.evaluate("sent") == ["Slow", *["Slowly Smith"] * 3]  # then as a guest, and for the PDF


def test_a_reply_that_never_comes_does_not_hold_up_the_next(served_page, expect):
    page = served_page
    held = []
    page.route("**/_page/sheet", lambda route: held.append(route), times=1)
    with page.expect_request("**/_page/sheet"):
        names_box(page).fill("Slow")
    with page.expect_response("**/_page/sheet") as newer:
        names_box(page).fill("Quick")
    expect(page.locator(".tables bdi")).to_have_text(["Quick"])
    held[0].fulfill(status=400, json={"problems": [{"text": "Stale", "option": "names"}]})
    assert "Quick" in Pdf(downloaded(page, "Download the PDF")[1]).text
    expect_picture(page, newer.value.json()["svg"])
    expect(page.locator("#print-names-problem")).to_be_empty()


def test_a_long_list_shows_its_first_page_first(served_page, expect):
    page = served_page
    page.locator("#print-preview .status").evaluate(
        "line => new MutationObserver(() => (window.said += line.textContent))"
        ".observe(line, { childList: true })"
    )
    paste(
        page,
        names_box(page),
        "\n".join(f"Ada Moss{letter}{other}" for letter in "abcdefgh" for other in "a" * 50),
    )
    expect(page.locator("#print-roster")).to_contain_text("400 players, 100 tables")
    page.get_by_role("spinbutton", name="Page").fill("50")
    expect(page.get_by_role("img", name="page 50")).to_be_visible()
    page.get_by_role("button", name="Show everyone").click()
    expect(page.locator(".tables dd")).to_have_count(100)
    assert len(Pdf(downloaded(page, "Download the PDF")[1]).pages) == 50
    assert "Making the other pages" in page.evaluate("said")
