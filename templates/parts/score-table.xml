{# The grid of the score sheet and the cards. The sheet sets `seats` and `on_card` first. #}
{% set columns = range(1, rounds + 1) %}
{% set narrow = "narrow-head" if rounds > game.rounds else "" %}
{% set row = "card-row" if on_card or seats > game.most_players else "sheet-row" %}
{% set has_bare_digits = large_print or rounds > game.rounds %}
{% set depth = 2 if has_bare_digits else 1 %}
{% set heads = "heads half-heads" if has_bare_digits else "heads" %}
<table class="grow">
  <tr class="{{ heads }}">
    {# Translators: Heads the column of names. #}
    <th rowspan="{{ depth }}" class="name-head">{{ _("Player") }}</th>
    {% if has_bare_digits %}
      {# Translators: One heading over the columns numbered from 1, in large print or with many rounds. #}
      <th colspan="{{ rounds }}" class="over-digits over-round">{{ _("Round") }}</th>
    {% else %}
      {# Translators: Heads a narrow column. About 10 characters fit on a line. #}
      {% for round in columns %}<th class="score-head {{ narrow }}">{{ _("Round {number}", number=round) }}</th>{% endfor %}
    {% endif %}
    {# Translators: Heads the narrow column for the sum of a player's rounds. About 8 characters fit best. #}
    <th rowspan="{{ depth }}" class="score-head total {{ narrow }}">{{ _("Total") }}</th>
  </tr>
  {% if has_bare_digits %}
    <tr class="{{ heads }}">{% for round in columns %}<th class="score-head {{ narrow }} over-digits">{{ round|number }}</th>{% endfor %}</tr>
  {% endif %}
  {# In large print, empty rows would run on to another page. #}
  {% for seat in range(1, seats + 1) if not (large_print and guest_count) or player(seat) %}
    <tr class="{{ row }} {{ 'band' if seat is even and not on_card else '' }}">
      <th class="name">
        {{- player(seat) -}}
        {# Translators: A tooltip on the form that is filled in on screen. #}
        {% if fillable %}<field name="name-{{ seat }}">{{ _("Name of player {player}", player=seat) }}</field>{% endif %}
      </th>
      {% for round in columns %}
        <td class="score">
          {% if fillable %}
            <field name="score-{{ seat }}-{{ round }}" type="number">
              {# Translators: A tooltip on the form that is filled in on screen. #}
              {{ _("Score of player {player} in round {number}", player=seat, number=round) }}
            </field>
          {% endif %}
        </td>
      {% endfor %}
      <td class="score total {{ 'total-band' if seat is even and not on_card else '' }}">
        {% if fillable %}
          <field name="total-{{ seat }}" type="number" sum="{% for round in columns %}score-{{ seat }}-{{ round }} {% endfor %}">
            {# Translators: A tooltip on the form that is filled in on screen. #}
            {{ _("Total of player {player}", player=seat) }}
          </field>
        {% endif %}
      </td>
    </tr>
  {% endfor %}
</table>
