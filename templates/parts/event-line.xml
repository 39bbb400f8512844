{# Translators: Labels the line for the occasion's name, such as "Friday game night". #}
{% set label = _("Event") %}
<p class="label">{{ label }}</p>
<p class="write-in">
  {{ title }}{% if fillable %}<field name="event">{{ label }}</field>{% endif %}
</p>
