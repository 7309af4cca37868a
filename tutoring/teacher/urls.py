from django.urls import path

from tutoring.teacher import assigning, authoring, classes, records, transcripts

app_name = "teacher"

urlpatterns = [
    path("live/", classes.live, name="live"),
    path("flags/<int:pk>/handle/", classes.handle_flag, name="handle_flag"),
    path("classes/<int:pk>/cards/", classes.cards, name="cards"),
    path("classes/<slug:key>/progress.csv", classes.progress, name="progress"),
    path("assign/", assigning.assign_problems, name="assign"),
    path("learners/<int:pk>/", records.learner_record, name="learner"),
    path("learners/<int:pk>/renew-code/", classes.renew_code, name="renew_code"),
    path("learners/<int:pk>/unlock/<slug:skill_id>/", records.lift_lockout, name="lift_lockout"),
    path("evidence/<int:pk>/correct/", records.correct_verdict, name="correct_verdict"),
    path("sessions/<int:pk>/", transcripts.transcript, name="transcript"),
    path("turns/<int:pk>/", transcripts.turn, name="turn"),
    path("turns/<int:pk>/meaning/", transcripts.correct_meaning, name="correct_meaning"),
    path("problems/<int:pk>/adopt/", authoring.adopt, name="adopt"),
    path("problems/<int:pk>/try/", authoring.try_it, name="try"),
    path("problems/<int:pk>/run/", authoring.run_conversation, name="run_conversation"),
]
