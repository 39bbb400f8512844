{# Translators: The title of the half-page card for four players' scores. About 24 characters fit. #}
{% set subtitle = _("Score card") %}
{% set seats, on_card = 4, true %}
{% macro code(address, words) %}
  <column class="code">
    {# Translators: Not printed: a screen reader says it for a QR code. {caption} is the words under the code. #}
    <qr href="{{ address }}">{{ _("QR code: {caption}", caption=words) }}</qr>
    <p class="caption">{{ words }}</p>
  </column>
{% endmacro %}
<sheet class="card" layout="two-up" supports="names title date pennies fillable">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>

  <row class="card-banner">
    <icon name="emblem" class="card-emblem"/>
    <column class="tight">
      <h1 class="card-name">{% include "parts/game-name.xml" %}</h1>
      <p class="card-subtitle">{{ subtitle }}</p>
    </column>
    <column class="tight grow">
      {% if title %}
        <p class="card-title">{{ title }}</p>
      {% else %}
        <row class="lines card-blank">{% include "parts/event-line.xml" %}</row>
      {% endif %}
      {% if date or pennies %}
        <p class="card-facts">
          {{ date }}{{ " · " if date and pennies else "" }}{% if pennies %}{% include "parts/starting-hand.xml" %}{% endif %}
        </p>
      {% endif %}
    </column>
    {% if has_tables %}<p class="table-number card-table-number">{% include "parts/table-number.xml" %}</p>{% endif %}
    {% if shop.logo %}<logo class="card-logo">{{ shop.name }}</logo>{% endif %}
  </row>
  <hr class="card-rule"/>

  {% include "parts/score-table.xml" %}

  <row class="card-bottom">
    <section class="card-key">
      {# Translators: Heads the short key to the scoring on a card. #}
      <h2 class="key-heading">{{ _("How to score") }}</h2>
      <ul>
        {# Translators: The first line of the key. About 50 characters fit on a line. #}
        <li>{{ _("The winner of a round scores {zero}.", zero=game.winner_score) }}</li>
        {# Translators: The second line of the key. About 50 characters fit on a line. #}
        <li>{{ _("Everyone else scores the chips still in hand.") if giant
          else _("Everyone else scores the pennies still in hand.") }}</li>
        {# Translators: The third line of the key. About 50 characters fit on a line. #}
        <li>{{ _("After {rounds} rounds, <b>the lowest total wins</b>.", rounds=game.rounds) }}</li>
        {# Translators: The last line of the key, on ties. About 50 characters fit on a line. #}
        <li>{{ _("Ties share a place, unless you agreed on an extra round.") }}</li>
      </ul>
    </section>
    {# Translators: Under a QR code that opens a search for a video of the rules. Two lines of about 20 characters. #}
    {{ code(links.video, caption("video") or _("Find the rules video")) }}
    {# Translators: Under a QR code that opens the shop's page on the game. Two lines of about 20 characters. #}
    {{ code(links.guide, caption("guide") or _("More about the game")) }}
    {# Translators: Under a QR code that opens the shop. Two lines of about 20 characters. #}
    {{ code(links.shop, caption("shop") or _("Games and spare dice")) }}
  </row>

  <footer class="card-footer">
    <row class="foot">
      <column class="credit">{% include "parts/shop-line.xml" %}</column>
      {% include "parts/print-note.xml" %}
    </row>
  </footer>
</sheet>
