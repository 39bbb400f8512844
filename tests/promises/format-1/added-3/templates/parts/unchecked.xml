{# Translators: Shown only for a translation that a language model made. #}
{% if is_unchecked %}<p class="unchecked">{{ addition("This is model-translated, and no person has checked it yet.") }}</p>{% endif %}
