{# The maker's own name at the foot is credit enough. Under another shop's, it needs a line. #}
{% if shop.is_maker %}{% include "parts/shop-line.xml" %}{% else %}{% include "parts/credit.xml" %}{% endif %}
