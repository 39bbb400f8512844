{# Translators: The title of the rules sheet. About 15 characters fit on a line. #}
{% set subtitle %}{{ title }}{{ " · " if title else "" }}{{ _("Official rules") }}{% endset %}
{% set play %}
  <section class="together">{% include "parts/rules/turn.xml" %}</section>
  <row class="sides">
    <section class="grow together">{% include "parts/rules/passing.xml" %}</section>
    <section class="grow together">{% include "parts/rules/winning.xml" %}</section>
  </row>
{% endset %}
{% set scoring %}<section class="ruled-aside">{% include "parts/rules/scoring.xml" %}</section>{% endset %}
{% set notes %}{% include "parts/rules/giant.xml" %}{% include "parts/rules/small-parts.xml" %}{% endset %}
<sheet class="rules rules-page" layout="{{ 'flow' if large_print else 'page' }}" supports="large-print title pennies rounds">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>
  {% include "parts/masthead.xml" %}
  <row class="aim-line">{% include "parts/rules/aim.xml" %}</row>

  {% if large_print %}
    {# The first page is for before the game. The second has all of a turn, to lie on the table. #}
    <section>{% include "parts/rules/set-up.xml" %}</section>
    <row class="figures">
      {% include "parts/rules/board-and-box.xml" %}
      {% include "parts/rules/penny.xml" %}
      {% include "parts/rules/video-code.xml" %}
    </row>
    <column class="rules-notes">{{ notes }}</column>
    {{ scoring }}
    {{ play }}
  {% else %}
    <row class="figures">
      <section class="grow">{% include "parts/rules/set-up.xml" %}</section>
      {% include "parts/rules/board-and-box.xml" %}
      {% include "parts/rules/penny.xml" %}
    </row>
    {{ play }}
    <row class="sides rules-end">
      <column class="grow rules-notes">{{ scoring }}{{ notes }}</column>
      {% include "parts/rules/video-code.xml" %}
    </row>
  {% endif %}

  {% set over_credit %}{% include "parts/unchecked.xml" %}{% endset %}
  {% include "parts/footer.xml" %}
</sheet>
