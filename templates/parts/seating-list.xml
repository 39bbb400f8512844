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
      <th class="guest-head">{{ _("Player") }}</th>
      <th width="{{ plan.label_width }}">{{ _("Table") }}</th>
    </tr>
    {% for name, label, key in entries -%}
    <tr key="{{ key }}" class="{{ 'band' if loop.index is even else '' }}"><th class="guest list-{{ plan.size }}">{{ name }}</th><td class="guest-table list-{{ plan.size }}">{{ label }}</td></tr>
    {%- endfor %}
  </table>
  <footer>
    <row class="foot">
      <column class="credit">{% if not large_print %}{% include "parts/shop-line.xml" %}{% endif %}</column>
      {% include "parts/page-number.xml" %}
      {% include "parts/print-note.xml" %}
    </row>
  </footer>
</sheet>
