{# Translators: The title of the rules sheet. About 15 characters fit on a line. #}
{% set subtitle = _("Official rules") %}
{# Folded in three, 4 x 6 in lies in the box. A smaller card stays flat, and has no room for two of the pictures. #}
{% set folds = 2 if not size or (size_in_points[0] >= 283 and size_in_points[1] >= 415) else 0 %}
{% macro fold(number) %}{% if folds %}<fold number="{{ number }}"/>{% endif %}{% endmacro %}
<sheet class="insert {{ '' if folds else 'flat-insert' }}" size="{{ size or '4x6in' }}" bleed="0.125in" folds="{{ folds }}" supports="title date size">
  <title>{% include "parts/game-name.xml" %} – {{ title }}{{ " · " if title else "" }}{{ subtitle }}</title>

  <side class="insert-face insert-cover">
    <column class="insert-masthead">
      <row class="insert-banner">
        <icon name="emblem" class="cover-emblem"/>
        <column class="grow tight">
          <h1 class="cover-name">{% include "parts/game-name.xml" %}</h1>
          <p class="card-subtitle">{{ title }}{{ " · " if title else "" }}{{ date }}{{ " · " if date else "" }}{{ subtitle }}</p>
        </column>
        {% if shop.logo %}<logo class="card-logo">{{ shop.name }}</logo>{% endif %}
      </row>
      <hr class="insert-rule"/>
    </column>
    <row class="figures">
      <column class="grow">{% include "parts/rules/aim.xml" %}</column>
      {% if folds %}{% include "parts/rules/board-and-box.xml" %}{% endif %}
    </row>
    {{ fold(1) }}
    <row class="figures">
      <section class="grow">{% include "parts/rules/set-up.xml" %}</section>
      {% if folds %}{% include "parts/rules/penny.xml" %}{% endif %}
    </row>
    {% include "parts/rules/small-parts.xml" %}
    {{ fold(2) }}
    <row class="insert-end">
      <column class="grow insert-imprint">
        {% include "parts/credit.xml" %}
        {% include "parts/unchecked.xml" %}
      </column>
      {% if "guide" in searches %}
        {# Translators: Under a QR code that opens a search for the rules on the maker's site. Two lines of about 20 characters. #}
        {% set words = caption("guide") or _("Find the full rules") %}
      {% else %}
        {# Translators: Under a QR code that opens the shop's full guide to the rules and the strategy. Two lines of about 20 characters. #}
        {% set words = caption("guide") or _("Rules and strategy guide") %}
      {% endif %}
      <column class="insert-code">
        {# Translators: Not printed: a screen reader says it for a QR code. {caption} is the words under the code. #}
        <qr href="{{ links.guide }}">{{ _("QR code: {caption}", caption=words) }}</qr>
        <p class="caption">{{ words }}</p>
      </column>
    </row>
  </side>

  <side class="insert-face">
    {% include "parts/rules/turn.xml" %}
    {{ fold(2) }}
    <section>{% include "parts/rules/passing.xml" %}</section>
    <section class="insert-winning">{% include "parts/rules/winning.xml" %}</section>
  </side>
</sheet>
