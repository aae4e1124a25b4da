"""The pages and forms that edit a study."""
