{# The pages that --seating-list adds. `entries` is in alphabetical order, and `plan` suits their number. #}
{# Translators: The title of the list where guests look up their table. About 15 characters fit on a line. #}
{% set subtitle = _("Find your table") %}
<sheet layout="flow" columns="{{ plan.columns }}" column-width="{{ plan.column_width }}">
  <title>{{ subtitle }}</title>
  <header class="list-header">
    {% include "parts/masthead.xml" %}
    <row class="list-line">
      <p class="list-title grow">{{ title }}{{ " · " if title and date else "" }}{{ date }}</p>
      <p class="list-range">{{ first_key }} – {{ last_key }}</p>
    </row>
  </header>
  <table class="list-{{ plan.size }}">
    <tr class="heads">
      {# Translators: Heads the column of names. #}
      <th class="guest-head" rowspan="{{ 2 if games > 1 else 1 }}">{{ _("Player") }}</th>
      {# Translators: "Table in game" heads the columns, numbered from 1, that give a guest's table in each of the night's games. #}
      <th class="guest-table-head" colspan="{{ games }}" width="{{ plan.label_width }}">{{ _("Table in game") if games > 1 and large_print else _("Table") }}</th>
    </tr>
    {% if games > 1 %}
      <tr class="heads list-heads">
        {% for number in range(1, games + 1) %}<th class="game-head" width="{{ plan.label_width }}">{{ number|number if large_print else _("Game {number}", number=number) }}</th>{% endfor %}
      </tr>
    {% endif %}
    {% for name, labels, key in entries -%}
    <tr key="{{ key }}" class="{{ 'band' if loop.index is even else '' }}"><th class="guest list-{{ plan.size }}">{{ name }}</th>{% for label in labels %}<td class="guest-table list-{{ plan.size }}">{{ label }}</td>{% endfor %}</tr>
    {%- endfor %}
  </table>
  <footer>
    <row class="foot">
      <column class="credit">{% include "parts/short-credit.xml" %}</column>
      {% include "parts/page-number.xml" %}
      {% include "parts/print-note.xml" %}
    </row>
  </footer>
</sheet>
