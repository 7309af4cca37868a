from django.contrib.admin.apps import AdminConfig


class TeacherAdminConfig(AdminConfig):
    default_site = "tutoring.teacher.site.TeacherSite"
