"""Editing the prompts, which only superusers may do, since one library serves every organisation."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from prompts import rendering
from prompts.models import Prompt, PromptVersion


class PromptForm(forms.ModelForm):
    class Meta:
        widgets = {"description": forms.Textarea({"rows": 2}), "template": forms.Textarea({"rows": 22})}

    def clean_template(self) -> str:
        """A browser's line ends and trimming are no edit, and so make no new version."""
        template = self.cleaned_data["template"].replace("\r\n", "\n")
        return self.instance.template if template == self.instance.template.strip() else template


@admin.register(Prompt)
class PromptAdmin(admin.ModelAdmin):
    form = PromptForm
    fields = ["category", "description", "template"]
    readonly_fields = ["category"]
    list_display = ["name", "category", "description", "version"]

    def version(self, prompt: Prompt) -> int:
        return prompt.versions.values_list("number", flat=True)[0]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_change_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return getattr(request.user, "is_superuser", False)

    # There is one prompt for each category, always.
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Prompt, form: Any, change: bool) -> None:
        obj.save(author=request.user)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context["sample"] = asdict(rendering.SAMPLE)
        context["versions"] = context["original"].versions.select_related("author")
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("preview/", view(require_POST(self.preview)), name="prompts_prompt_preview"),
            path("restore/<int:pk>/", view(require_POST(self.restore)), name="prompts_prompt_restore"),
            *super().get_urls(),
        ]

    def preview(self, request: HttpRequest) -> HttpResponse:
        """The template as it stands in the form, on a sample turn. Nothing is saved."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        context = self.admin_site.each_context(request) | {"title": "Prompt preview", "sample": rendering.SAMPLE}
        try:
            template = request.POST.get("template", "")
            Prompt(template=template).clean_fields(exclude=["name", "category"])
            context["rendered"] = rendering.render(template, rendering.SAMPLE)
        except ValidationError as error:
            context["faults"] = error.messages
        return render(request, "admin/prompts/prompt/preview.html", context)

    def restore(self, request: HttpRequest, pk: int) -> HttpResponse:
        """Versions never change, so the old words come back as a new one."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        version = get_object_or_404(PromptVersion, pk=pk)
        prompt = version.prompt
        prompt.template = version.template
        try:
            prompt.full_clean()
        except ValidationError as error:
            self.message_user(request, f"Not restored. {' '.join(error.messages)}", messages.ERROR)
        else:
            prompt.save(author=request.user)
            self.log_change(request, prompt, f"Restored version {version.number}.")
            self.message_user(request, f"Version {version.number} is restored, and applies from the next turn.")
        return redirect("admin:prompts_prompt_change", prompt.pk)
