{# The three pictures show the same board, and what each kind of roll does to it. #}
{% set occupied, empty_hole, occupied_hole = "1 4", 3, 4 %}
{% macro scene(roll, picture) %}
  <row class="outcome-scene">
    {# Translators: Not printed: a screen reader says it for the picture of a die. #}
    <die value="{{ roll }}">{{ _("The die shows {number}.", number=roll) }}</die>
    <board filled="{{ occupied }}" roll="{{ roll }}" box="used">{{ picture }}</board>
  </row>
{% endmacro %}
{% set safe_roll %}
  <row class="outcome-verdict">
    <icon class="verdict-sign" name="safe"/>
    {# Translators: The last line of two of the three panels. It gives the name for a roll that does no harm. About 26 characters fit on a line. #}
    <p class="grow">{{ _("That’s a <b>safe roll</b>.") }}</p>
  </row>
{% endset %}

<section class="lead-in">
  {# Translators: A heading: what a player does when it is their go. #}
  <h2>{{ _("On your turn") }}</h2>
  {# Translators: Introduces three panels. They are alternatives, and not steps. #}
  <p>{{ _("<b>You must roll at least once.</b> Find the hole that matches your roll. Exactly one of these three things happens:") }}</p>
</section>

<row class="panels">
  <section class="outcome">
    <row class="outcome-body outcome-words">
      {# Translators: Not printed: a screen reader says it for a picture of the board. #}
      {{ scene(empty_hole, _("A chip goes into empty hole {number}.", number=empty_hole) if giant
                      else _("A penny goes into empty hole {number}.", number=empty_hole)) }}
      <column class="outcome-text">
        {# Translators: Heads a panel with its condition: the hole that was rolled is one of 1 to 5, and holds nothing. About 24 characters fit on a line. #}
        <h3>{{ _("If the hole is empty", low=1, high=game.holes) }}</h3>
        {# Translators: What to do when the hole that was rolled is empty. #}
        <p>{{ _("Put one of your chips in it. Holes {low} to {high} hold one chip each.", low=1, high=game.holes) if giant
         else _("Put one of your pennies in it. Holes {low} to {high} hold one penny each.", low=1, high=game.holes) }}</p>
      </column>
    </row>
    {{ safe_roll }}
  </section>
  {% if folds|default(0) %}<fold number="1"/>{% endif %}

  <section class="outcome">
    <row class="outcome-body outcome-words">
      {# Translators: Not printed: a screen reader says it for a picture of the board. #}
      {{ scene(game.drop_hole, _("A chip falls through hole {six} into the box.", six=game.drop_hole) if giant
                          else _("A penny falls through hole {six} into the box.", six=game.drop_hole)) }}
      <column class="outcome-text">
        {# Translators: Heads a panel with its condition. About 24 characters fit on a line. #}
        <h3>{{ _("If you roll a {six}", six=game.drop_hole) }}</h3>
        {# Translators: What to do on a six. It is the piece that is out of the round, not the player. You: one player. #}
        <p>{{ _("Drop a chip through hole {six} into the box. It’s out for the round. Hole {six} never fills, so every {six} is safe.", six=game.drop_hole) if giant
         else _("Drop a penny through hole {six} into the box. It’s out for the round. Hole {six} never fills, so every {six} is safe.", six=game.drop_hole) }}</p>
      </column>
    </row>
    {{ safe_roll }}
  </section>

  <section class="outcome bad-outcome">
    <row class="outcome-body outcome-words">
      {# Translators: Not printed: a screen reader says it for a picture of the board. #}
      {{ scene(occupied_hole, _("Hole {number} is occupied, so every chip comes out of the holes.", number=occupied_hole) if giant
                         else _("Hole {number} is occupied, so every penny comes out of the holes.", number=occupied_hole)) }}
      <column class="outcome-text">
        {# Translators: Heads a panel with its condition: the hole that was rolled already holds a piece. About 24 characters fit on a line. #}
        <h3>{{ _("If the hole is occupied", low=1, high=game.holes) }}</h3>
        {# Translators: What to do when the hole that was rolled is occupied. #}
        <p>{{ _("That’s a <b>take-back</b>. Add <b>all the chips on the board</b> to your pile. Chips in the box stay there.", low=1, high=game.holes) if giant
         else _("That’s a <b>take-back</b>. Add <b>all the pennies on the board</b> to your pile. Pennies in the box stay there.", low=1, high=game.holes) }}</p>
      </column>
    </row>
    <row class="outcome-verdict bad-verdict">
      <icon class="verdict-sign" name="caught"/>
      {# Translators: The last line of the third panel. The player stays in the game. About 26 characters fit on a line. #}
      <p class="grow">{{ _("Your turn is over.") }}</p>
    </row>
  </section>
</row>
