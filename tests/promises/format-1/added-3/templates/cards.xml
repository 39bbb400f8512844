{# Translators: The title of the half-page card for four players' scores. About 24 characters fit. #}
{% set subtitle = _("Score card") %}
{% set seats, on_card = 4, true %}
{# Beside two signs, a wide logo takes the room that a table's number does not need. #}
{% set sign_is_narrow = shop.logo_is_wide and games > 1 and not tables_have_names %}
{% set wide_logo = "crowded-card-logo" if sign_is_narrow else "wide-card-logo" if shop.logo_is_wide and games == 1 else "" %}
{% set flush = "card-flush" if rounds > game.rounds and not shop.is_maker else "" %}
{% macro code(address, words) %}
  <column class="card-code">
    {# Translators: Not printed: a screen reader says it for a QR code. {caption} is the words under the code. #}
    <qr href="{{ address }}">{{ _("QR code: {caption}", caption=words) }}</qr>
    <p class="caption">{{ words }}</p>
  </column>
{% endmacro %}
<sheet class="card" layout="two-up" supports="names title date pennies fillable rounds games">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>

  <row class="card-top {{ flush }}">
    <icon name="emblem" class="card-emblem"/>
    <column class="tight">
      <h1 class="card-name {{ 'crowded-card-name' if giant and shop.logo and games > 1 else '' }}">{% include "parts/game-name.xml" %}</h1>
      <p class="card-subtitle">{{ subtitle }}</p>
    </column>
    <column class="card-occasion">
      {% if title %}
        <p class="card-event">{{ title }}</p>
      {% else %}
        <row class="lines">{% include "parts/event-line.xml" %}</row>
      {% endif %}
      {% if date or pennies %}
        <p class="card-details">
          {{ date }}{{ " · " if date and pennies else "" }}{% if pennies %}{% include "parts/starting-hand.xml" %}{% endif %}
        </p>
      {% endif %}
    </column>
    {% if shop.logo %}<logo class="card-logo {{ wide_logo }}">{{ shop.name }}</logo>{% endif %}
    {% if games > 1 %}{% include "parts/game-sign.xml" %}{% endif %}
    {% if has_tables %}{% include "parts/table-sign.xml" %}{% endif %}
  </row>

  {% include "parts/score-table.xml" %}

  <row class="card-bottom">
    <section class="card-scoring">
      {# Translators: Heads the short key to the scoring on a card. It must be plain that scoring is optional. #}
      <h2 class="card-scoring-heading">{{ _("Optional scoring") }}</h2>
      <column class="card-key-lines">
        {# Translators: The first of three short lines on a card. About 36 characters fit. #}
        <p>{{ _("The winner of a round scores {zero}.", zero=game.winner_score) }}</p>
        {# Translators: The second of three short lines on a card. About 36 characters fit. #}
        <p>{{ _("Others score their chips in hand.") if giant else _("Others score their pennies in hand.") }}</p>
        {# Translators: The third of three short lines on a card. {count} is from 1 to 7, and usually 5. #}
        <p>{{ ngettext("After {count} round, <b>the lowest total wins</b>.", "After {count} rounds, <b>the lowest total wins</b>.", rounds, rounds=rounds) }}</p>
      </column>
      <p class="card-small-print">
        {# Translators: In the small print on a card, where room is short: the pieces there score for nobody. #}
        {{ addition("Board and box do not count.") }}
        {{ addition("Reset the board and the piles between rounds.") }}
        {# Translators: In the small print on a card, where room is short: on ties. You: the whole table. #}
        {{ _("Ties share a place, unless you agreed on an extra round.") }}
        {# Translators: Ends the small print on a card, where room is short. Giant is the large edition, with poker chips. You: the whole table. #}
        {% if not giant %}{{ addition("Giant edition? Count chips.") }}{% endif %}
      </p>
    </section>
    <row class="card-codes">
      {% if "video" in searches %}
        {# Translators: Under a QR code that opens a search for a video of the rules. Two lines of about 20 characters. #}
        {{ code(links.video, caption("video") or _("Find the rules video")) }}
      {% else %}
        {# Translators: Under a QR code that opens the video of the rules itself. Two lines of about 20 characters. #}
        {{ code(links.video, caption("video") or _("Watch the rules video")) }}
      {% endif %}
      {% if "guide" in searches %}
        {# Translators: Under a QR code that opens a search for the rules on the maker's site. Two lines of about 20 characters. #}
        {{ code(links.guide, caption("guide") or _("Find the full rules")) }}
      {% else %}
        {# Translators: Under a QR code that opens the shop's page on the game. Two lines of about 20 characters. #}
        {{ code(links.guide, caption("guide") or _("More about the game")) }}
      {% endif %}
      {# Translators: Under a QR code that opens the shop. Two lines of about 20 characters. #}
      {{ code(links.shop, caption("shop") or _("Games and spare dice")) }}
    </row>
  </row>

  <footer class="card-foot {{ flush }}">
    <row class="foot">
      <column class="credit">{% include "parts/shop-line.xml" %}</column>
      {% if shop.is_maker %}
        {% include "parts/print-note.xml" %}
      {% else %}
        {# A card has no height for a third line, so the maker's credit goes over the note. #}
        <column class="card-credit">
          {% include "parts/maker-line.xml" %}
          <row class="foot">{% include "parts/print-note.xml" %}</row>
        </column>
      {% endif %}
    </row>
  </footer>
</sheet>
