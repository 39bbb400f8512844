{# In large print the credit is too large to repeat on each page, so it ends the text instead. #}
{% if large_print and not has_own_credit|default(false) %}<column class="together closing">{{ over_credit|default("") }}{% include "parts/credit.xml" %}</column>{% endif %}
<footer>
  <row class="foot">
    {% if large_print %}
      <p class="running-title">{{ "" if title_is_on_every_page|default(false) else subtitle|default("") }}</p>
      {% include "parts/page-number.xml" %}
    {% else %}
      <column class="credit">{{ over_credit|default("") }}{% include "parts/credit.xml" %}</column>
    {% endif %}
    {% include "parts/print-note.xml" %}
  </row>
</footer>
