{# The pages that --seating-list adds. `guests` is in alphabetical order. #}
{# Translators: The title of the list where guests look up their table. About 15 characters fit on a line. #}
{% set subtitle = _("Find your table") %}
<sheet layout="flow" columns="{{ 1 if large_print or guests|length <= 20 else 2 }}">
  <title>{{ subtitle }}</title>
  <header class="list-header">
    {% include "parts/masthead.xml" %}
    {% if title or date %}<p class="list-title">{{ title }}{{ " · " if title and date else "" }}{{ date }}</p>{% endif %}
  </header>
  <table>
    <tr class="heads">
      {# Translators: Heads the column of names. #}
      <th class="guest-head">{{ _("Player") }}</th>
      {# Translators: Heads the narrow column of table numbers: a table that players sit at. #}
      <th class="table-head">{{ _("Table") }}</th>
    </tr>
    {% for name, label in guests %}<tr><th class="guest">{{ name }}</th><td class="guest-table">{{ label }}</td></tr>{% endfor %}
  </table>
  <footer>
    <row class="foot">
      <column class="credit">{% include "parts/page-number.xml" %}</column>
      {% include "parts/print-note.xml" %}
    </row>
  </footer>
</sheet>
