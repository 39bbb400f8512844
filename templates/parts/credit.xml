{# Translators: The credit at the foot of the sheet. Keep both names as they are. #}
<p>{{ _("Invented by Dave Janelle, {year}. Made by Creative Crafthouse.", year=game.year) }}</p>
{% set shop_is_named = shop.is_maker %}
{% include "parts/shop-line.xml" %}
