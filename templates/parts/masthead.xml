{# The top of a full page. The sheet sets `subtitle` first. #}
<column class="masthead">
  <row class="banner">
    <icon name="emblem" class="emblem"/>
    {% if shop.logo_is_wide %}
      <h1>{% include "parts/game-name.xml" %}</h1>
      <column class="over-subtitle">
        <logo class="wide-logo">{{ shop.name }}</logo>
        <p class="subtitle">{{ subtitle }}</p>
      </column>
    {% else %}
      <row class="titles">
        <h1>{% include "parts/game-name.xml" %}</h1>
        <p class="subtitle">{{ subtitle }}</p>
      </row>
      {% if shop.logo %}<logo>{{ shop.name }}</logo>{% endif %}
    {% endif %}
  </row>
  <hr/>
</column>
