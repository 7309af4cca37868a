"""The students' door: sign-in, the chat page and its websocket."""
