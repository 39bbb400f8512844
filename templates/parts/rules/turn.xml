{% set small = on_small_card|default(false) %}
{% set safe_roll, six, bad_roll = 3, game.drop_hole, 4 %}
{# Translators: The last line of two of the three panels: this roll did no harm. About 26 characters fit on a line. You: one player. #}
{% set safe = _("Safe: roll again or pass.") %}
{% macro outcome(roll, filled, picture, heading, words, verdict, is_safe) %}
  <section class="outcome {{ '' if is_safe else 'bad-outcome' }}">
    {% set scene %}
      <row class="{{ 'insert-outcome-scene' if small else 'outcome-scene' }}">
        {# Translators: Not printed: a screen reader says it for the picture of a die. #}
        <die class="{{ 'insert-outcome-die' if small else '' }}" value="{{ roll }}">{{ _("The die shows {number}.", number=roll) }}</die>
        <board class="{{ 'insert-outcome-board' if small else '' }}" filled="{{ filled }}" roll="{{ roll }}" box="{{ 'empty' if is_safe else 'used' }}">{{ picture }}</board>
      </row>
    {% endset %}
    {% if small %}
      <row class="insert-outcome">
        {{ scene }}<column class="grow tight"><h3 class="insert-outcome-heading">{{ heading }}</h3><p>{{ words }}</p></column>
      </row>
    {% elif large_print %}
      <row class="outcome-words beside">{{ scene }}<column class="grow"><h3>{{ heading }}</h3><p>{{ words }}</p></column></row>
    {% else %}
      <column class="outcome-words">{{ scene }}<h3>{{ heading }}</h3><p>{{ words }}</p></column>
    {% endif %}
    <row class="outcome-verdict {{ '' if is_safe else 'bad-verdict' }} {{ 'insert-outcome-verdict' if small else '' }}">
      <icon class="{{ 'insert-outcome-sign' if small else 'verdict-sign' }}" name="{{ 'safe' if is_safe else 'caught' }}"/>
      <p class="grow">{{ verdict }}</p>
    </row>
  </section>
{% endmacro %}
{# Translators: A heading: what a player does when it is their go. #}
<h2 class="{{ heading_style|default('') }}">{{ _("On your turn") }}</h2>
{# Translators: Introduces the three panels that show what a roll can do, and explains the word for passing. #}
<p class="lead-in">{{ _("<b>You must roll at least once.</b> Look at the hole with the number you rolled. After a safe roll you may roll again, or <b>pass</b>, which ends your turn.") }}</p>
<row class="{{ 'insert-outcome-panels' if small else 'panels' }}">
  {# Translators: Not printed: a screen reader says it for a picture of the board. #}
  {% set picture = _("A chip goes into empty hole {number}.", number=safe_roll) if giant
              else _("A penny goes into empty hole {number}.", number=safe_roll) %}
  {# Translators: Heads a panel: the hole that was rolled is one of 1 to 5, and holds nothing. About 24 characters fit on a line. #}
  {% set heading = _("That hole is empty", low=1, high=game.holes) %}
  {# Translators: What to do when the hole that was rolled is empty. #}
  {% set words = _("Put one of your chips in it. Holes {low} to {high} each hold one chip.", low=1, high=game.holes) if giant
            else _("Put one of your pennies in it. Holes {low} to {high} each hold one penny.", low=1, high=game.holes) %}
  {{ outcome(safe_roll, "1 4", picture, heading, words, safe, true) }}

  {# Translators: Not printed: a screen reader says it for a picture of the board. #}
  {% set picture = _("A chip falls through hole {six} into the box.", six=game.drop_hole) if giant
              else _("A penny falls through hole {six} into the box.", six=game.drop_hole) %}
  {# Translators: Heads a panel. About 24 characters fit on a line. #}
  {% set heading = _("You rolled a {six}", six=game.drop_hole) %}
  {# Translators: What to do on a six. It is the piece that is out of the round, not the player. You: one player. #}
  {% set words = _("Drop a chip through hole {six} into the box, out of the round. That hole never fills, so another {six} is safe too.", six=game.drop_hole) if giant
            else _("Drop a penny through hole {six} into the box, out of the round. That hole never fills, so another {six} is safe too.", six=game.drop_hole) %}
  {{ outcome(six, "1 4", picture, heading, words, safe, true) }}

  {# Translators: Not printed: a screen reader says it for a picture of the board. #}
  {% set picture = _("Hole {number} is filled, so every chip comes out of the holes.", number=bad_roll) if giant
              else _("Hole {number} is filled, so every penny comes out of the holes.", number=bad_roll) %}
  {# Translators: Heads a panel: the hole that was rolled already holds a piece. About 24 characters fit on a line. #}
  {% set heading = _("That hole is filled", low=1, high=game.holes) %}
  {# Translators: What to do when the hole that was rolled is filled. #}
  {% set words = _("Take <b>all the chips in holes {low} to {high}</b> and add them to your own. The box stays shut.", low=1, high=game.holes) if giant
            else _("Take <b>all the pennies in holes {low} to {high}</b> and add them to your own. The box stays shut.", low=1, high=game.holes) %}
  {# Translators: The last line of the third panel. About 26 characters fit on a line. #}
  {{ outcome(bad_roll, "1 3 4", picture, heading, words, _("Caught: your turn is over."), false) }}
</row>
