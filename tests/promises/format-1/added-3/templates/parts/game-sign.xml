{# Which of the night's games a sheet is for. It is smaller than the table's number, which people look for. #}
<column class="table-sign game-sign">
  {# Translators: One whole game of several rounds, on a night with several. It stands above the game's number. #}
  <p class="table-word">{{ _("Game") }}</p>
  <p class="table-label game-label">{{ game_number }}</p>
</column>
