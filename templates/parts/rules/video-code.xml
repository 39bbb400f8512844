{% if "video" in searches %}
  {# Translators: Under a QR code that opens a search for a video of the rules. Two lines of about 20 characters. #}
  {% set words = caption("video") or addition("Find the rules video") %}
{% else %}
  {# Translators: Under a QR code that opens the video of the rules itself. Two lines of about 20 characters. #}
  {% set words = caption("video") or addition("Watch the rules video") %}
{% endif %}
<column class="code video-code">
  {# Translators: Not printed: a screen reader says it for a QR code. {caption} is the words under the code. #}
  <qr href="{{ links.video }}">{{ addition("QR code: {caption}", caption=words) or links.video }}</qr>
  <p class="even">{{ words }}</p>
</column>
