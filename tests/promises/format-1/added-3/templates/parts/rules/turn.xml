{% set small = on_small_card|default(false) %}
{% set first, second, third = teaching_turn() %}
{# Translators: The last line of two of the three panels. It gives the name for a roll that does no harm. About 26 characters fit on a line. #}
{% set safe = _("This is a <b>safe roll</b>.") %}
{% macro outcome(number, step, picture, heading, words, verdict, is_safe) %}
  {% set scene %}
    <row class="{{ 'small-scene' if small else 'outcome-scene' }}">
      <column class="{{ 'small-step' if small else 'step' }}">
        <p class="{{ 'small-step-number' if small else 'step-number' }}">{{ number|number }}.</p>
        {# Translators: Not printed: a screen reader says it for the picture of a die. #}
        <die class="{{ 'insert-outcome-die' if small else '' }}" value="{{ step.roll }}">{{ _("The die shows {number}.", number=step.roll) }}</die>
      </column>
      <board class="{{ 'small-board' if small else '' }}" filled="{{ step.filled }}" roll="{{ step.roll }}" box="{{ step.box }}">{{ picture }}</board>
    </row>
  {% endset %}
  {% set verdict_line %}
    <icon class="{{ 'insert-outcome-sign' if small else 'verdict-sign' }}" name="{{ 'safe' if is_safe else 'caught' }}"/>
    <p class="grow">{{ verdict }}</p>
  {% endset %}
  {% if small or large_print %}
    <section class="{{ 'small-outcome' if small else 'large-outcome' }}">
      <row class="{{ 'small-beside' if small else 'beside' }}">
        {{ scene }}
        <column class="grow tight">
          <h3 class="{{ 'insert-outcome-heading' if small else '' }}">{{ heading }}</h3>
          <p>{{ words }}</p>
          <row class="verdict-line {{ '' if is_safe else 'strong' }}">{{ verdict_line }}</row>
        </column>
      </row>
    </section>
  {% else %}
    <section class="outcome {{ '' if is_safe else 'bad-outcome' }}">
      <column class="outcome-words">{{ scene }}<h3>{{ heading }}</h3><p>{{ words }}</p></column>
      <row class="outcome-verdict {{ '' if is_safe else 'bad-verdict' }}">{{ verdict_line }}</row>
    </section>
  {% endif %}
{% endmacro %}
{% if small %}<section class="insert-section">{% endif %}
{# Translators: A heading: what a player does when it is their go. #}
<h2 class="{{ heading_style|default('') }}">{{ _("On your turn") }}</h2>
{# Translators: Introduces the three panels that show what a roll can do. #}
<p class="lead-in">{{ _("<b>You must roll at least once.</b> Look at the hole with the number you rolled. The pictures follow one turn.") }}</p>
{% if small %}</section>{% else %}<row class="panels">{% endif %}
  {# Translators: Not printed: a screen reader says it for a picture of the board. #}
  {% set picture = _("A chip goes into empty hole {number}.", number=first.roll) if giant
              else _("A penny goes into empty hole {number}.", number=first.roll) %}
  {# Translators: Heads a panel: the hole that was rolled is one of 1 to 5, and holds nothing. About 24 characters fit on a line. #}
  {% set heading = _("That hole is empty", low=1, high=game.holes) %}
  {# Translators: What to do when the hole that was rolled is empty. #}
  {% set words = _("Put one of your chips in it. Holes {low} to {high} each hold one chip.", low=1, high=game.holes) if giant
            else _("Put one of your pennies in it. Holes {low} to {high} each hold one penny.", low=1, high=game.holes) %}
  {{ outcome(1, first, picture, heading, words, safe, true) }}
  {% if folds|default(0) %}<fold number="1"/>{% endif %}

  {# Translators: Not printed: a screen reader says it for a picture of the board. #}
  {% set picture = _("A chip falls through hole {six} into the box.", six=game.drop_hole) if giant
              else _("A penny falls through hole {six} into the box.", six=game.drop_hole) %}
  {# Translators: Heads a panel. About 24 characters fit on a line. #}
  {% set heading = _("You rolled a {six}", six=game.drop_hole) %}
  {# Translators: What to do on a six. It is the piece that is out of the round, not the player. You: one player. #}
  {% set words = _("Drop a chip through hole {six} into the box, out of the round. That hole never fills, so another {six} is safe too.", six=game.drop_hole) if giant
            else _("Drop a penny through hole {six} into the box, out of the round. That hole never fills, so another {six} is safe too.", six=game.drop_hole) %}
  {{ outcome(2, second, picture, heading, words, safe, true) }}

  {# Translators: Not printed: a screen reader says it for a picture of the board. #}
  {% set picture = _("Hole {number} is occupied, so every chip comes out of the holes.", number=third.roll) if giant
              else _("Hole {number} is occupied, so every penny comes out of the holes.", number=third.roll) %}
  {# Translators: Heads a panel: the hole that was rolled already holds a piece. About 24 characters fit on a line. #}
  {% set heading = _("That hole is occupied", low=1, high=game.holes) %}
  {# Translators: What to do when the hole that was rolled is occupied. #}
  {% set words = _("Take <b>all the chips in holes {low} to {high}</b> and add them to your own. The box stays shut.", low=1, high=game.holes) if giant
            else _("Take <b>all the pennies in holes {low} to {high}</b> and add them to your own. The box stays shut.", low=1, high=game.holes) %}
  {# Translators: The last line of the third panel. It gives the name for this roll. About 26 characters fit on a line. #}
  {{ outcome(3, third, picture, heading, words, _("A take-back: turn ends."), false) }}
{% if not small %}</row>{% endif %}
