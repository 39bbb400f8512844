<p class="shop-line" href="{{ links.shop }}">{% if not shop_is_named|default(false) %}{{ shop.name }} · {% endif %}{{ shop.address }}</p>
