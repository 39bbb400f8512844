<p class="shop-line" href="{{ links.shop }}">{% if not shop_is_named|default(false) %}{{ shop.name }} · {% endif %}{{ shop.address }}</p>
{% if shop.footer %}<p class="shop-line">{{ shop.footer }}</p>{% endif %}
