{# Translators: Over a picture of the game, with a line to its top. About 24 characters fit on a line. #}
{% set board_label = addition("The <b>board</b> is on top.") %}
{# Translators: Under that picture, with a line to the closed space below the board. About 24 characters fit on a line. #}
{% set box_label = addition("The <b>box</b> is inside.") %}
{% if board_label and box_label %}
  <column class="figure board-figure">
    <p>{{ board_label }}</p>
    {# Translators: Not printed: a screen reader says it for the picture that names the board and the box. #}
    <board box="open">{{ addition("The game, cut open. The board has holes {low} to {six}, and the box is under it.", low=1, six=game.drop_hole) or board_label }}</board>
    <p>{{ box_label }}</p>
  </column>
{% endif %}
