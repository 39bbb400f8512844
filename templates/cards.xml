{# Translators: The title of the half-page card for four players' scores. About 24 characters fit. #}
{% set subtitle = _("Score card") %}
{% set seats, on_card = 4, true %}
{% macro code(address, words) %}
  <column class="card-code">
    {# Translators: Not printed: a screen reader says it for a QR code. {caption} is the words under the code. #}
    <qr href="{{ address }}">{{ _("QR code: {caption}", caption=words) }}</qr>
    <p class="caption">{{ words }}</p>
  </column>
{% endmacro %}
<sheet class="card" layout="two-up" supports="names title date pennies fillable rounds games with-rules">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>

  <row class="card-top">
    <icon name="emblem" class="card-emblem"/>
    <column class="tight">
      <h1 class="card-name">{% include "parts/game-name.xml" %}</h1>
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
    {% if shop.logo %}<logo class="card-logo">{{ shop.name }}</logo>{% endif %}
    {% if games > 1 %}{% include "parts/game-sign.xml" %}{% endif %}
    {% if has_tables %}{% include "parts/table-sign.xml" %}{% endif %}
  </row>

  {% include "parts/score-table.xml" %}

  <row class="card-bottom">
    <section class="card-scoring">
      {# Translators: Heads the short key to the scoring on a card. It must be plain that scoring is optional. #}
      <h2 class="card-scoring-heading">{{ _("Optional scoring") }}</h2>
      <column class="card-key-lines">
        <p>{% include "parts/key/round-winner.xml" %}</p>
        <p>{% include "parts/key/others.xml" %}</p>
        <p>{% include "parts/key/match-winner.xml" %}</p>
      </column>
      <p class="card-small-print">{% include "parts/key/details.xml" %}</p>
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
        {# Translators: Under a QR code that opens the shop's full guide to the rules and the strategy. Two lines of about 20 characters. #}
        {{ code(links.guide, caption("guide") or _("Rules and strategy guide")) }}
      {% endif %}
      {# Translators: Under a QR code that opens the shop. Two lines of about 20 characters. #}
      {{ code(links.shop, caption("shop") or _("Games and spare dice")) }}
    </row>
  </row>

  <footer class="card-foot">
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
