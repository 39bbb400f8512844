<row class="line-note">
  <icon class="note-sign" name="warning"/>
  {# Translators: The safety note. State no age, and claim no more than this. #}
  <p class="grow">{{ _("<b>Small parts:</b> the chips and the die. Play needs suitable supervision.") if giant
                else _("<b>Small parts:</b> the coins and the die. Play needs suitable supervision.") }}</p>
</row>
