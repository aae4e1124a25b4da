from .fingerprints import (
    compute_task_fingerprint as compute_task_fingerprint,
    find_completed_batch_id as find_completed_batch_id,
    write_fingerprint_file as write_fingerprint_file,
)
from .runner import (
    run_batch as run_batch,
    run_tasks_locally as run_tasks_locally,
    run_tasks_on_cluster as run_tasks_on_cluster,
)
from .tasks import BatchTask as BatchTask, plan_tasks as plan_tasks
