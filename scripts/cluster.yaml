# A Ray cluster of CPU machines on Google Cloud, for the browsers and actors of a TPU VM or a GPU
# machine in the same network. docs/reference/actors.md gives the steps.
#
# It has been checked against Ray's schema, and has not been run on a cloud.
cluster_name: uijax
max_workers: 8

provider:
  type: gcp
  project_id: YOUR-PROJECT
  region: us-central1
  availability_zone: us-central1-a
  use_internal_ips: true # Ray's traffic is not encrypted. Installing then needs Cloud NAT.

auth:
  ssh_user: ubuntu

head_node_type: head
available_node_types:
  head:
    resources: {CPU: 0} # No browser runs here.
    node_config:
      machineType: n2d-standard-4
      disks: &disks
        - boot: true
          autoDelete: true
          type: PERSISTENT
          initializeParams:
            diskSizeGb: 50
            sourceImage: projects/debian-cloud/global/images/family/debian-12
  browsers:
    min_workers: 8 # Four pages keep a core busy, so these are for --num_envs=512.
    max_workers: 8
    resources: {CPU: 16}
    node_config:
      machineType: n2d-standard-16
      disks: *disks
      scheduling:
        - preemptible: true # A run goes on when one is taken away.

# Run `ray up` in a checkout. Every node needs the same token.
file_mounts:
  ~/uijax: .
  ~/.ray/auth_token: ~/.ray/auth_token
rsync_filter: [.gitignore]

initialization_commands:
  - sudo apt-get update && sudo apt-get install --yes rsync

setup_commands:
  - ~/uijax/scripts/node.sh
head_setup_commands:
  - /opt/uijax/bin/pip install --quiet cryptography google-api-python-client

head_start_ray_commands:
  - /opt/uijax/bin/ray stop
  - >-
    ulimit -n 65536; RAY_AUTH_MODE=token RAY_USAGE_STATS_REPORT_URL=
    /opt/uijax/bin/ray start --head --port=6379 --include-dashboard=false --disable-usage-stats
    --autoscaling-config=~/ray_bootstrap_config.yaml
worker_start_ray_commands:
  - /opt/uijax/bin/ray stop
  - ulimit -n 65536; RAY_AUTH_MODE=token /opt/uijax/bin/ray start --address=$RAY_HEAD_IP:6379
