{% if not giant %}
  <row class="line-note">
    <icon class="note-sign" name="chip"/>
    {# Translators: A note on the large edition of the game, which uses poker chips. You: the whole table. #}
    <p class="grow">{{ _("<b>Playing Penny Drop Giant?</b> Use poker chips. The rules are the same.") }}</p>
  </row>
{% endif %}
