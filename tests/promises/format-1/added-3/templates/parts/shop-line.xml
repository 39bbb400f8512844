{% set name = shop.name if shop.shows_name and not shop_is_named|default(false) else "" %}
{% if name or shop.address %}
  <p class="shop-line" href="{{ shop.link }}">{{ name }}{{ " · " if name and shop.address else "" }}{{ shop.address }}</p>
{% endif %}
{% if shop.footer %}<p class="shop-line">{{ shop.footer }}</p>{% endif %}
