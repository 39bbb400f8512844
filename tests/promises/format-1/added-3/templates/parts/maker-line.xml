{# Translators: The credit at the foot of the sheet. Keep both names as they are. #}
<p>{{ _("Invented by Dave Janelle, {year}. Made by Creative Crafthouse.", year=game.year) }}</p>
