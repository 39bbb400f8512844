{# Translators: Small print, beside a bar that shows whether the page was printed at its true size. Keep it short. {scale} is 100%. You: whoever prints it. #}
<p class="print-note">{{ _("Print at {scale}. This bar is 1 inch (25.4 mm).", scale=1|percent) }}</p>
<ruler/>
