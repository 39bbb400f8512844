{% include "parts/maker-line.xml" %}
{% set shop_is_named = shop.is_maker %}
{% include "parts/shop-line.xml" %}
