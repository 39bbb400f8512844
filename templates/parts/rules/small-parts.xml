<row class="line-note">
  <icon class="note-sign" name="warning"/>
  {# Translators: The safety note. State no age, and claim no more than this: do not say that play is allowed only with supervision. #}
  <p class="grow">{{ _("The chips and die are <b>small parts</b>. Please supervise as needed.") if giant
                else _("The coins and die are <b>small parts</b>. Please supervise as needed.") }}</p>
</row>
