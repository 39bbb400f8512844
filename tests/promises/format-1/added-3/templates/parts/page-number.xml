{# Translators: At the foot of a sheet that runs to several pages. #}
<p class="page-number">{{ _("Page {page} of {pages}", page=page, pages=pages) }}</p>
