{# The top of a full page. The sheet sets `subtitle` first. #}
<column class="masthead">
  <row class="banner">
    <icon name="emblem" class="emblem"/>
    <row class="titles">
      <h1>{% include "parts/game-name.xml" %}</h1>
      <p class="subtitle">{{ subtitle }}</p>
    </row>
    {% if shop.logo %}<logo>{{ shop.name }}</logo>{% endif %}
  </row>
  <hr/>
</column>
