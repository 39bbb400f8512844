{# Translators: The title of the rules sheet. About 15 characters fit on a line. #}
{% set subtitle %}{{ title }}{{ " · " if title else "" }}{{ _("How to play") }}{% endset %}
{% set on_small_card, heading_style, aim_style = true, "insert-heading", "insert-aim" %}
<sheet class="insert" size="{{ size or '4x6in' }}" bleed="0.125in" supports="title size">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>

  <side class="insert-side">
    <column class="insert-masthead">
      <row class="insert-banner">
        <icon name="emblem" class="card-emblem"/>
        <column class="grow tight">
          <h1 class="insert-name">{% include "parts/game-name.xml" %}</h1>
          <p class="card-subtitle">{{ subtitle }}</p>
        </column>
        {% if shop.logo %}<logo class="card-logo">{{ shop.name }}</logo>{% endif %}
      </row>
      <hr class="insert-rule"/>
    </column>
    <column>{% include "parts/rules/aim.xml" %}</column>
    <section class="insert-section">{% include "parts/rules/set-up.xml" %}</section>
    <row class="insert-end">
      <column class="grow insert-notes">
        <section class="insert-section">{% include "parts/rules/winning.xml" %}</section>
        {% include "parts/rules/small-parts.xml" %}
      </column>
      {% if "guide" in searches %}
        {# Translators: Under a QR code that opens a search for the rules on the maker's site. Two lines of about 20 characters. #}
        {% set words = caption("guide") or _("Find the full rules") %}
      {% else %}
        {# Translators: Under a QR code that opens the shop's page on the game. Two lines of about 20 characters. #}
        {% set words = caption("guide") or _("More about the game") %}
      {% endif %}
      <column class="insert-code">
        {# Translators: Not printed: a screen reader says it for a QR code. {caption} is the words under the code. #}
        <qr href="{{ links.guide }}">{{ _("QR code: {caption}", caption=words) }}</qr>
        <p class="caption">{{ words }}</p>
      </column>
    </row>
    <column class="insert-credit">
      {% include "parts/unchecked.xml" %}
      {% include "parts/credit.xml" %}
    </column>
  </side>

  <side class="insert-side">
    <section class="insert-section">{% include "parts/rules/turn.xml" %}</section>
    <section class="insert-section">{% include "parts/rules/passing.xml" %}</section>
  </side>
</sheet>
