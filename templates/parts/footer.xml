<footer>
  <row class="foot">
    <column class="credit">{{ over_credit|default("") }}{% include "parts/credit.xml" %}</column>
    <column class="foot-end">
      {% if large_print %}
        <row class="foot">
          {% include "parts/page-number.xml" %}
          <p class="running-title">{{ subtitle|default("") }}</p>
        </row>
      {% endif %}
      <row class="foot">{% include "parts/print-note.xml" %}</row>
    </column>
  </row>
</footer>
