{# Translators: The title of the sheet that ranks all the players of a night, across tables. About 15 characters fit on a line. #}
{% set subtitle = _("Standings") %}
{% set lines, on_card, columns = 8 if large_print else 16, false, range(1, (games if guest_count or games_were_chosen else 4) + 1) %}
{% set one_game = columns|length == 1 %}
{% set depth = 2 if large_print and not one_game else 1 %}
{% set head = "standings-head" ~ (" standings-narrow" if columns|length > 6 else "") %}
<sheet class="standings" layout="{{ 'flow' if large_print else 'page' }}" supports="names title date fillable large-print games">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>
  <header class="standings-header">
    {% include "parts/masthead.xml" %}
    {% set date_line %}
      <p class="label">{{ _("Date") }}</p>
      <p class="write-in short">{{ date }}{% if fillable %}<field name="date">{{ _("Date") }}</field>{% endif %}</p>
    {% endset %}
    {% if large_print %}
      <row class="lines {{ '' if title else 'first-page-line' }}">{% include "parts/event-line.xml" %}</row>
      <row class="lines {{ '' if date else 'first-page-line' }}">{{ date_line }}</row>
    {% else %}
      <row class="lines">{% include "parts/event-line.xml" %}{{ date_line }}</row>
    {% endif %}
  </header>

  <table class="grow">
    <tr class="heads">
      {% if goes_by_table %}<th class="{{ head }} {{ 'standings-named-table' if tables_have_names else '' }}">{{ _("Table") }}</th>{% endif %}
      <th rowspan="{{ depth }}" class="name-head standings-name">{{ _("Player") }}</th>
      {% if one_game %}
        {# Translators: Heads the narrow column for a player's total in the night's only game. About 8 characters fit. #}
        <th class="{{ head }} total">{{ addition("Score") or _("Total") }}</th>
      {% elif large_print %}
        {# Translators: One whole game of several rounds, on a night with several. It stands above the game's number. #}
        <th colspan="{{ columns|length }}">{{ _("Game") }}</th>
      {% else %}
        {# Translators: Heads a narrow column for one of the night's games. About 8 characters fit on a line. #}
        {% for number in columns %}<th class="{{ head }}">{{ _("Game {number}", number=number) }}</th>{% endfor %}
      {% endif %}
      {% if not one_game %}<th rowspan="{{ depth }}" class="{{ head }} total">{{ _("Total") }}</th>{% endif %}
      {# Translators: Heads the narrow column for a player's rank: first, second, and so on. About 6 characters fit best. #}
      <th rowspan="{{ depth }}" class="{{ head }}">{{ _("Place") }}</th>
    </tr>
    {% if depth == 2 %}
      <tr class="heads">{% for number in columns %}<th class="{{ head }}">{{ number|number }}</th>{% endfor %}</tr>
    {% endif %}
    {% for line in range(1, lines + 1) %}
      <tr class="card-row {{ 'band' if line is even else '' }}">
        {% if goes_by_table %}<td class="standings-table">{{ table_of(line) }}</td>{% endif %}
        <th class="name">
          {{- guest(line) -}}
          {% if fillable %}<field name="name-{{ line }}">{{ _("Name of player {player}", player=line) }}</field>{% endif %}
        </th>
        {% for number in columns if not one_game %}
          <td class="score">
            {% if fillable %}
              <field name="game-{{ line }}-{{ number }}" type="number">
                {# Translators: A tooltip on the form that is filled in on screen. #}
                {{ _("Score of player {player} in game {number}", player=line, number=number) }}
              </field>
            {% endif %}
          </td>
        {% endfor %}
        <td class="score total {{ 'total-band' if line is even else '' }}">
          {% if fillable %}
            <field name="total-{{ line }}" type="number"{% if not one_game %} sum="{% for number in columns %}game-{{ line }}-{{ number }} {% endfor %}"{% endif %}>
              {{ _("Total of player {player}", player=line) }}
            </field>
          {% endif %}
        </td>
        <td class="score">
          {# Translators: A tooltip on the form that is filled in on screen. A place is a rank. #}
          {% if fillable %}<field name="place-{{ line }}" type="number">{{ _("Place of player {player}", player=line) }}</field>{% endif %}
        </td>
      </tr>
    {% endfor %}
  </table>

  <row class="standings-end closing">
    <p class="standings-key grow">
      {# Translators: Begins the note under the standings. #}
      <b>{{ _("Our suggestion, not an official rule.") }}</b>
      {# Translators: How to use the standings of a night with one game. You: whoever keeps the scores. #}
      {% set for_one_game = one_game and addition("Copy each player’s total from their table: the lowest wins the night.") %}
      {# Translators: How to use the standings. You: whoever keeps the scores. #}
      {{ for_one_game or _("Copy each player’s total from every game, and add them up: the lowest sum wins the night.") }}
      {# Translators: Ends the note under the standings. #}
      {{ _("Totals from tables of different sizes are not quite comparable.") }}
    </p>
    <row class="lines {{ '' if large_print else 'standings-winner' }}">
      {% set winner = _("Winner") %}
      <p class="label">{{ winner }}</p>
      <p class="write-in last-line">{% if fillable %}<field name="winner">{{ winner }}</field>{% endif %}</p>
    </row>
  </row>

  <footer>
    <row class="foot">
      <column class="credit">{% include "parts/short-credit.xml" %}</column>
      {% if guest_count > lines - dropped_lines and not large_print %}{% include "parts/page-number.xml" %}{% endif %}
      {% include "parts/print-note.xml" %}
    </row>
  </footer>
</sheet>
