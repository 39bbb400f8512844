{% if not giant %}
  {# Translators: Under a drawing of the US one-cent coin that the game is made for. Say which coin that is. Name no local coin, since none has been tried. About 16 characters fit on a line. #}
  {% set coin = addition("US penny, 19 mm") %}
  {% if coin %}
    <column class="figure penny-figure">
      <icon name="penny" class="true-size"/>
      <p>{{ coin }}</p>
      {# Translators: The second line under the drawing of the coin, which is printed as large as the real one. #}
      <p class="on-paper">{{ addition("(actual size)") }}</p>
    </column>
  {% endif %}
{% endif %}
